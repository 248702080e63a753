"""The committee that Sable left as future work: members weighted by estimated confidence."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy import sparse
from scipy.special import log_softmax, softmax

from categorize.articles.views import Views
from categorize.estimators.base import Classifier
from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator
from categorize.estimators.logistic import Logistic
from categorize.estimators.network import Network
from categorize.estimators.pool import Pool
from categorize.estimators.rocchio import Rocchio
from categorize.estimators.rules import Rules
from categorize.weights import Arrays

KINDS = {kind.__name__: kind for kind in (Bins, Logistic, Network, Rocchio)}
RULES_VIEW = "headline"


@dataclass(frozen=True)
class Member:
    """`density` estimates the confidence of a classifier whose own scores do not tell it."""

    view: str
    classifier: Classifier
    density: DensityEstimator | None = None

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


@dataclass(frozen=True)
class Committee:
    """Classifies `Views`. The `pool` weighs the members, and rules, if any, override them."""

    members: Mapping[str, Member]
    pool: Pool
    rules: Rules | None

    @property
    def classes_(self) -> np.ndarray:
        return self.pool.classes_

    def predict_proba(self, views: Views) -> np.ndarray:
        votes = [
            member.votes(member.scores(views[member.view])) for member in self.members.values()
        ]
        pooled = softmax(self.pool.class_scores(np.hstack(votes)), axis=1)
        return pooled if self.rules is None else self.rules.overrule(views[RULES_VIEW], pooled)

    def word_scores(self, views: Views, name: str) -> sparse.csr_array:
        """Each word's share of the evidence for a class, by row, summed over the members by their
        trust. A word that is a rule for that class gets 1 more."""
        column = self.classes_.tolist().index(name)
        shares = sparse.csr_array(views[RULES_VIEW].shape)
        for member, trust in zip(self.members.values(), self.pool.trust_, strict=True):
            classifier: Any = member.classifier
            if member.view in ("opening", "words") and hasattr(classifier, "word_scores"):
                leads = classifier.word_scores(views[member.view], column)
                shares += leads * (trust / np.maximum(abs(leads).sum(axis=1), 1e-9))[:, None]
        if self.rules is not None:
            ruling = np.zeros(shares.shape[1])
            ruling[self.rules.words_[self.rules.codes_ == column]] = 1
            shares += (views[RULES_VIEW] > 0) * ruling
        return sparse.csr_array(shares)

    def to_arrays(self) -> dict[str, np.ndarray]:
        parts: dict[str, Any] = {"pool": self.pool, "rules": self.rules}
        members = []
        for key, member in self.members.items():
            members.append((key, member.view, type(member.classifier).__name__))
            parts |= {f"{key}-classifier": member.classifier, f"{key}-density": member.density}
        return {"members": np.array(members)} | {
            f"{part}.{name}": array
            for part, estimator in parts.items()
            if estimator is not None
            for name, array in estimator.to_arrays().items()
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        def restored(kind: Any, part: str) -> Any:
            start = f"{part}."
            stored = {key[len(start) :]: arrays[key] for key in arrays if key.startswith(start)}
            return kind.from_arrays(stored) if stored else None

        members = {
            key: Member(
                view,
                restored(KINDS[kind], f"{key}-classifier"),
                restored(DensityEstimator, f"{key}-density"),
            )
            for key, view, kind in arrays["members"].tolist()
        }
        return cls(members, restored(Pool, "pool"), restored(Rules, "rules"))
