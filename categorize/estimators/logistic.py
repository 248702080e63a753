"""Logistic regression, with weighted rows and a stored form."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np
from scipy import sparse

from categorize.estimators.base import Classifier, row_weights

# Compact coefficients are rounded to this step, and so compress to a few bits each.
STEP = 1 / 32


@dataclass(eq=False)
class Logistic(Classifier):
    """`strength` is scikit-learn's C. At a `balance` of 0 a class weighs as much as its rows do,
    and at 1 all classes weigh the same. Scores are log-odds against the first class.

    `compact` stops the fit sooner and rounds the coefficients, for models with many thousands.
    """

    stored = ("coefficients_", "bias_")

    strength: float = 1.0
    _: KW_ONLY
    balance: float = 0.0
    compact: bool = False

    def fit(self, X: Any, y: Any, importance: Any = None) -> Self:
        """`importance` has a weight for each row."""
        from sklearn.linear_model import LogisticRegression

        X, codes = self._begin_fit(X, y)
        steps, tolerance = (300, 3e-4) if self.compact else (500, 1e-4)
        model = LogisticRegression(C=self.strength, max_iter=steps, tol=tolerance)
        model.fit(X, codes, row_weights(codes, importance, self.balance))
        coefficients, bias = model.coef_.T, model.intercept_
        if len(self.classes_) > 2:
            coefficients, bias = coefficients[:, 1:] - coefficients[:, :1], bias[1:] - bias[0]
        if self.compact:
            coefficients = (np.round(coefficients / STEP) * STEP).astype(np.float16)
        self.coefficients_, self.bias_ = coefficients, bias
        return self

    def word_scores(self, X: Any, column: int) -> sparse.csr_array:
        """How much each word of each row favours one class over the mean of the classes."""
        rows = sparse.csr_array(X)
        weights = _with_first_class(self.coefficients_[rows.indices].astype(np.float64))
        leads = rows.data * (weights[:, column] - weights.mean(axis=1))
        return sparse.csr_array((leads, rows.indices, rows.indptr), rows.shape)

    def _scores(self, X: Any) -> np.ndarray:
        return _with_first_class(X @ self.coefficients_.astype(np.float64) + self.bias_)


def _with_first_class(odds: np.ndarray) -> np.ndarray:
    return np.pad(odds, ((0, 0), (1, 0)))
