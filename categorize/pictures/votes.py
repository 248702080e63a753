"""Linear classifiers of a picture, each on its own view of it: words, meaning or colour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from categorize.estimators.logistic import Logistic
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
        """The coefficients of a `Logistic`, with a column for each class in alphabetical order."""
        model = Logistic(strength, balance=balance).fit(rows, names)
        odds = np.pad(np.vstack([model.coefficients_, model.bias_]), ((0, 0), (1, 0)))
        if len(model.classes_) > 2:
            # Centred values are smaller, and lose less when they are stored at half precision.
            odds -= odds.mean(axis=1, keepdims=True)
        return cls(odds[:-1].astype(np.float32), odds[-1].astype(np.float32))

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
