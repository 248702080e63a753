"""Linear classifiers of a picture, each on its own view of it: words, meaning or colour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.utils.class_weight import compute_sample_weight

from categorize.weights import Arrays

# A matrix for each view, dense or sparse, with a row for each input.
Views = Mapping[str, Any]


@dataclass(frozen=True)
class Vote:
    """Log-odds of each class, as a linear function of one view."""

    coefficients: np.ndarray
    bias: np.ndarray

    @classmethod
    def fit(cls, rows: Any, names: Sequence[str], *, strength: float, balance: float) -> Self:
        """Logistic regression with C = `strength`, its classes in alphabetical order.

        `balance` runs from 0, where a class weighs as its count, to 1, where all weigh the same.
        """
        weights = compute_sample_weight("balanced", names) ** balance
        model = LogisticRegression(C=strength, max_iter=500)
        model.fit(rows, names, sample_weight=weights / weights.mean())
        coefficients, bias = model.coef_.T, model.intercept_
        if len(model.classes_) == 2:
            coefficients, bias = np.hstack([0 * coefficients, coefficients]), np.append(0, bias)
        return cls(coefficients.astype(np.float32), bias.astype(np.float32))

    def weighted(self, share: float) -> Self:
        return type(self)(share * self.coefficients, share * self.bias)


@dataclass(frozen=True)
class Votes:
    """Adds its members' log-odds. Members are keyed by their view; one without it abstains."""

    classes_: tuple[str, ...]
    members: Mapping[str, Vote]

    def decision_function(self, views: Views) -> np.ndarray:
        voting = {view: member for view, member in self.members.items() if view in views}
        votes = [views[view] @ member.coefficients + member.bias for view, member in voting.items()]
        return np.asarray(sum(votes), np.float64)

    def to_arrays(self) -> Arrays:
        arrays = {"classes": np.array(self.classes_), "views": np.array(list(self.members))}
        for view, member in self.members.items():
            arrays[f"{view}.coefficients"] = member.coefficients.astype(np.float16)
            arrays[f"{view}.bias"] = member.bias
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        members = {
            view: Vote(arrays[f"{view}.coefficients"].astype(np.float32), arrays[f"{view}.bias"])
            for view in arrays["views"].tolist()
        }
        return cls(tuple(arrays["classes"].tolist()), members)
