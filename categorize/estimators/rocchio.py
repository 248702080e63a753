"""Rocchio's classifier: the class whose centroid is nearest by cosine (Sable 2003, ch. 4)."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from categorize.estimators.base import Classifier, unit_rows


@dataclass(eq=False)
class Rocchio(Classifier):
    """Classifies TF-IDF rows. Its scores are cosines, which mean nothing alone: for
    probabilities, pass `class_scores` to a `DensityEstimator`."""

    stored = ("centroids_",)
    takes_negatives = False

    def fit(self, X: Any, y: Any) -> Self:
        X, codes = self._begin_fit(X, y)
        self.centroids_ = centroids(X, np.eye(len(self.classes_))[codes]).astype(np.float16)
        return self

    def _scores(self, X: Any) -> np.ndarray:
        return unit_rows(X) @ self.centroids_.astype(np.float64)


def centroids(rows: Any, members: np.ndarray) -> np.ndarray:
    """A unit column for each column of `members`, which marks the rows of one class."""
    return unit_rows(members.T @ unit_rows(rows)).T
