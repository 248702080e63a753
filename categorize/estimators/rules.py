"""High-precision, low-recall rules: single words that settle the class (Sable 2003, ch. 7)."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy import sparse

from categorize.estimators.base import Classifier, row_weights

NO_RULE = -1


@dataclass(eq=False)
class Rules(Classifier):
    """A word is a rule if it is in `fewest` rows, and a share `purity` of them have one class.
    Classes count equally in that share, or any rare word would be a rule for the largest.

    Where no rule applies, or two disagree, `overrule` keeps another classifier's answer, and
    `predict_proba` falls back to the classes' shares of the training rows.
    """

    stored = ("words_", "codes_", "precisions_", "shares_")
    takes_negatives = False

    fewest: int = 6
    purity: float = 0.83

    def fit(self, X: Any, y: Any, importance: Any = None) -> Self:
        """`importance` weighs the rows in a word's purity, but not in its count."""
        X, codes = self._begin_fit(X, y)
        present = sparse.csr_array(X) > 0
        members = np.eye(len(self.classes_))[codes]
        weights = row_weights(codes, importance, balance=1)
        found = present.T @ (members * weights[:, None])
        purities = found.max(axis=1) / np.maximum(found.sum(axis=1), 1e-9)
        counts = present.sum(axis=0)
        self.words_ = np.flatnonzero((counts >= self.fewest) & (purities >= self.purity))
        self.codes_ = found[self.words_].argmax(axis=1)
        # Laplace's rule: a word that has never been wrong still may be.
        self.precisions_ = ((purities * counts + 1) / (counts + 2))[self.words_]
        self.shares_ = members.mean(axis=0)
        return self

    def verdicts(self, X: Any) -> tuple[np.ndarray, np.ndarray]:
        """For each row, the class that its rules agree on or NO_RULE, and their best precision."""
        fired = sparse.csr_array(X)[:, self.words_] > 0
        codes, precisions = np.full(X.shape[0], NO_RULE), np.zeros(X.shape[0])
        for row in np.flatnonzero(np.diff(fired.indptr)):
            rules = fired.indices[fired.indptr[row] : fired.indptr[row + 1]]
            if len(set(self.codes_[rules])) == 1:
                codes[row], precisions[row] = self.codes_[rules[0]], self.precisions_[rules].max()
        return codes, precisions

    def overrule(self, X: Any, probabilities: np.ndarray) -> np.ndarray:
        """Raise each ruled class to its rule's precision; the other classes share the rest."""
        ruled = np.array(probabilities, np.float64)
        for row, code, precision in zip(ruled, *self.verdicts(X), strict=True):
            if row[code] < precision:
                row *= (1 - precision) / (1 - row[code])
                row[code] = precision
        return ruled

    def _scores(self, X: Any) -> np.ndarray:
        return np.log(self.overrule(X, np.tile(self.shares_, (X.shape[0], 1))))
