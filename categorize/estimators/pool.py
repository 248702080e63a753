"""How much to trust each member of a committee."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np
from scipy.special import log_softmax

from categorize.estimators.base import Classifier, row_weights


@dataclass(eq=False)
class Pool(Classifier):
    """Adds members' log probabilities, each times its `trust_`, so a sure member outvotes a
    doubtful one. A row of X has every class's vote from the first member, then the second, ...

    Fitted on held-out votes by likelihood, its probabilities are calibrated. `evenness` draws the
    trusts together, since new publishers will not suit the members just as the training set did.
    `balance` says for which mix of classes: from 0, that of the rows, to 1, an even one.
    """

    stored = ("trust_", "bias_")
    takes_sparse = False

    evenness: float = 0.0
    _: KW_ONLY
    balance: float = 0.0

    def fit(self, X: Any, y: Any, importance: Any = None) -> Self:
        from scipy.optimize import minimize

        X, codes = self._begin_fit(X, y)
        votes, truth = self._votes(X), np.eye(len(self.classes_))[codes]
        weights = row_weights(codes, importance, self.balance)
        shares, count = weights / weights.sum(), votes.shape[1]
        # Scaled by the classes' entropy, so that one evenness suits common and rare classes.
        pull = -self.evenness * (shares @ truth) @ np.log(shares @ truth)

        def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
            trust, bias = values[:count], values[count:]
            logs = log_softmax(trust @ votes + bias, axis=1)
            errors, spread = (np.exp(logs) - truth) * shares[:, None], trust - trust.mean()
            slopes = np.einsum("rmc,rc->m", votes, errors) + 2 * pull * spread
            value = pull * spread @ spread - shares @ (logs * truth).sum(axis=1)
            return value, np.r_[slopes, errors.sum(axis=0)]

        start = np.r_[np.full(count, 1 / count), np.zeros(len(self.classes_))]
        bounds = [(0, None)] * count + [(None, None)] * len(self.classes_)
        best = minimize(loss, start, jac=True, bounds=bounds).x
        self.trust_, self.bias_ = best[:count], best[count:]
        return self

    def _scores(self, X: np.ndarray) -> np.ndarray:
        return self.trust_ @ self._votes(X) + self.bias_

    def _votes(self, X: np.ndarray) -> np.ndarray:
        return X.reshape(len(X), -1, len(self.classes_))
