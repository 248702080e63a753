"""A small neural network, for classes that no one direction of the embeddings describes."""

import warnings
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np

from categorize.estimators.base import Classifier, row_weights

# The numbers of a unit-length embedding are too small for the optimiser's steps.
GAIN = 8


@dataclass(eq=False)
class Network(Classifier):
    """One layer of `width` rectified units. It stops after `passes` over the rows, before it
    overfits. `balance` is as in `Logistic`."""

    stored = ("inner_", "inner_bias_", "outer_", "outer_bias_")
    takes_sparse = False

    width: int = 128
    _: KW_ONLY
    passes: int = 8
    balance: float = 0.0

    def fit(self, X: Any, y: Any, importance: Any = None) -> Self:
        """`importance` has a weight for each row."""
        from sklearn.exceptions import ConvergenceWarning
        from sklearn.neural_network import MLPClassifier

        X, codes = self._begin_fit(X, y)
        model = MLPClassifier((self.width,), alpha=3e-3, max_iter=self.passes, random_state=0)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(GAIN * X, codes, row_weights(codes, importance, self.balance))
        self.inner_, self.outer_ = (layer.astype(np.float16) for layer in model.coefs_)
        self.inner_bias_, self.outer_bias_ = model.intercepts_
        return self

    def _scores(self, X: np.ndarray) -> np.ndarray:
        hidden = np.maximum(GAIN * X @ self.inner_.astype(np.float64) + self.inner_bias_, 0)
        scores = hidden @ self.outer_ + self.outer_bias_
        # Two classes have one output: the log-odds of the second.
        return np.pad(scores, ((0, 0), (len(self.classes_) - scores.shape[1], 0)))
