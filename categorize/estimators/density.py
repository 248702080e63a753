"""Density estimation: from any classifier's scores to probabilities (Sable 2003, ch. 4)."""

from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np
from scipy.spatial import KDTree

from categorize.estimators.base import Classifier

EPSILON = 1e-6


@dataclass(eq=False)
class DensityEstimator(Classifier):
    """A class's probability is its share of the training rows with the nearest scores.

    Fit it on scores that the classifier gave to rows it had not learned from, or it will be too
    sure. `prior` adds that many neighbours, spread over the classes, so that no probability is 0.
    `most_rows` bounds the stored rows: an even sample is kept.
    """

    stored = ("points_", "codes_")
    takes_sparse = False

    neighbours: int = 50
    _: KW_ONLY
    prior: float = 0.0
    most_rows: int | None = None

    def fit(self, X: Any, y: Any) -> Self:
        X, codes = self._begin_fit(X, y)
        kept = np.linspace(0, len(X) - 1, min(len(X), self.most_rows or len(X))).astype(int)
        self.points_, self.codes_ = X[kept].astype(np.float32), codes[kept].astype(np.int16)
        return self

    def _scores(self, X: np.ndarray) -> np.ndarray:
        rows, weights = nearest(self.points_, X, self.neighbours)
        members = np.eye(len(self.classes_))[self.codes_[rows]]
        shares = np.einsum("rn,rnc->rc", weights, members)
        found = rows.shape[1]
        smoothed = (found * shares + self.prior / len(self.classes_)) / (found + self.prior)
        return np.log(np.maximum(smoothed, np.finfo(float).tiny))


def nearest(points: np.ndarray, scores: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each row of scores, the nearest points and their weights in equation 4.2."""
    ranks = range(1, min(count, len(points)) + 1)
    distances, rows = _tree(points.tobytes(), points.dtype, points.shape).query(scores, k=ranks)
    closeness = 1 / (distances + EPSILON)
    return rows, closeness / closeness.sum(axis=1, keepdims=True)


@lru_cache(maxsize=64)
def _tree(points: bytes, kind: np.dtype, shape: tuple[int, ...]) -> KDTree:
    """Building one costs as much as a batch of queries. An estimator must not change by use."""
    return KDTree(np.frombuffer(points, kind).reshape(shape))
