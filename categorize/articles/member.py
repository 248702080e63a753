"""One member of a committee: a classifier, the view that it reads, and its confidence."""

from dataclasses import dataclass, replace
from inspect import signature
from typing import Any, Self

import numpy as np
from scipy import sparse
from scipy.special import log_softmax

from categorize.articles.views import Views
from categorize.estimators.base import Classifier
from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator


@dataclass(frozen=True)
class TrainingSet:
    """Training rows. `names` is empty where a row's class is unknown. Members that can weigh rows
    do so by `importance`, and BINS also reads the `unlabelled` word counts."""

    views: Views
    names: np.ndarray
    importance: np.ndarray
    unlabelled: Any = None

    def fit(self, classifier: Any, view: str, rows: np.ndarray) -> Any:
        """A copy of the classifier, fitted on those of the marked rows that have this view."""
        X = self.views[view]
        rows = rows & (self.names != "") & (abs(X).sum(axis=1) > 0)
        extras = {"importance": self.importance[rows], "unlabelled": self.unlabelled}
        taken = {key: extras[key] for key in extras.keys() & signature(classifier.fit).parameters}
        return replace(classifier).fit(X[rows], self.names[rows], **taken)


@dataclass(frozen=True)
class Member:
    """`density` estimates the confidence of a classifier whose own scores do not tell it."""

    view: str
    classifier: Classifier
    density: DensityEstimator | None = None

    def fitted(self, training: TrainingSet, rows: np.ndarray) -> Self:
        return replace(self, classifier=training.fit(self.classifier, self.view, rows))

    def calibrated(self, scores: np.ndarray, names: np.ndarray) -> Self:
        """Fit the density estimator on scores of rows that the classifier was not fitted on."""
        if self.density is None:
            return self
        return replace(self, density=replace(self.density).fit(scores, names))

    def scores(self, X: Any) -> np.ndarray:
        scores = self.classifier.class_scores(X)
        scores -= scores.mean(axis=1, keepdims=True)
        if isinstance(self.classifier, Bins):
            # Words are not independent: a sum over many overstates the evidence of a long text.
            scores /= np.sqrt(1 + np.diff(sparse.csr_array(X).indptr))[:, None]
        return scores

    def votes(self, scores: np.ndarray) -> np.ndarray:
        """The log probability of each class."""
        if self.density is None:
            return log_softmax(scores, axis=1)
        return self.density.class_scores(scores)
