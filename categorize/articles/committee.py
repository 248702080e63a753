"""The committee that Sable left as future work: members weighted by estimated confidence."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from scipy import sparse
from scipy.special import softmax

from categorize.articles.member import Member, TrainingSet
from categorize.articles.views import Views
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


class Committee:
    """Classifies `Views`. Rules, if any, override the members. `evenness` and `balance` are the
    `Pool`'s.

    After `fit`, `held_out_` has the cross-validated probabilities of the judged rows: from each
    member, from the `committee`, and `with rules`.
    """

    def __init__(
        self,
        members: Mapping[str, Member],
        *,
        rules: Rules | None = None,
        folds: int = 3,
        evenness: float = 0.02,
        balance: float = 0.0,
    ) -> None:
        self.members = members
        self.rules = rules
        self.folds = folds
        self.evenness = evenness
        self.balance = balance

    def fit(self, training: TrainingSet, judged: np.ndarray) -> Self:
        """Rows with a weight in `judged` are held out in turn, to measure confidence and trust.
        The probabilities are calibrated for texts like them, mixed by those weights."""
        rows = np.flatnonzero((judged > 0) & (training.names != ""))
        names, every = training.names[rows], np.ones(len(judged), bool)
        self.classes_ = np.unique(training.names[training.names != ""])
        for name in self.classes_:
            if (found := (names == name).sum()) < self.folds:
                raise ValueError(f"{name} has {found} judged examples, and needs {self.folds}")
        # Each class is dealt out in turn, so that every fold has some of it.
        fold_of = np.argsort(np.argsort(names, kind="stable")) % self.folds
        folds = [fold_of == fold for fold in range(self.folds)]
        rests = [~np.isin(np.arange(len(judged)), rows[fold]) for fold in folds]

        self.members_, votes = {}, {}
        for key, member in self.members.items():
            X, scores = training.views[member.view], np.empty((len(rows), len(self.classes_)))
            for fold, rest in zip(folds, rests, strict=True):
                scores[fold] = member.fitted(training, rest).scores(X[rows[fold]])
            votes[key] = np.empty_like(scores)
            for fold in folds:
                votes[key][fold] = member.calibrated(scores[~fold], names[~fold]).votes(
                    scores[fold]
                )
            self.members_[key] = member.fitted(training, every).calibrated(scores, names)

        together = np.hstack(list(votes.values()))
        self.pool_ = Pool(self.evenness, balance=self.balance).fit(together, names, judged[rows])
        self.held_out_ = {key: np.exp(vote) for key, vote in votes.items()}
        self.held_out_["committee"] = self.pool_.predict_proba(together)
        self.rules_ = None
        if self.rules is not None:
            self.rules_ = training.fit(self.rules, RULES_VIEW, every)
            ruled = self.held_out_["with rules"] = self.held_out_["committee"].copy()
            for fold, rest in zip(folds, rests, strict=True):
                rules = training.fit(self.rules, RULES_VIEW, rest)
                ruled[fold] = rules.overrule(training.views[RULES_VIEW][rows[fold]], ruled[fold])
        return self

    def predict_proba(self, views: Views) -> np.ndarray:
        votes = [one.votes(one.scores(views[one.view])) for one in self.members_.values()]
        pooled = softmax(self.pool_.class_scores(np.hstack(votes)), axis=1)
        return pooled if self.rules_ is None else self.rules_.overrule(views[RULES_VIEW], pooled)

    def predict(self, views: Views) -> np.ndarray:
        return self.classes_[self.predict_proba(views).argmax(axis=1)]

    def word_scores(self, views: Views, name: str) -> sparse.csr_array:
        """Each word's share of the evidence for a class, by row, summed over the members by their
        trust. A word that is a rule for that class gets 1 more."""
        column = self.classes_.tolist().index(name)
        shares = sparse.csr_array(views[RULES_VIEW].shape)
        for member, trust in zip(self.members_.values(), self.pool_.trust_, strict=True):
            classifier: Any = member.classifier
            if member.view in ("opening", "words") and hasattr(classifier, "word_scores"):
                leads = classifier.word_scores(views[member.view], column)
                shares += leads * (trust / np.maximum(abs(leads).sum(axis=1), 1e-9))[:, None]
        if self.rules_ is not None:
            ruling = np.zeros(shares.shape[1])
            ruling[self.rules_.words_[self.rules_.codes_ == column]] = 1
            shares += (views[RULES_VIEW] > 0) * ruling
        return sparse.csr_array(shares)

    def to_arrays(self) -> dict[str, np.ndarray]:
        parts: dict[str, Any] = {"pool": self.pool_, "rules": self.rules_}
        members = []
        for key, member in self.members_.items():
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
            own = {key[len(start) :]: arrays[key] for key in arrays if key.startswith(start)}
            return kind.from_arrays(own) if own else None

        members = {
            key: Member(
                view,
                restored(KINDS[kind], f"{key}-classifier"),
                restored(DensityEstimator, f"{key}-density"),
            )
            for key, view, kind in arrays["members"].tolist()
        }
        committee = cls(members, rules=restored(Rules, "rules"))
        committee.members_, committee.rules_ = members, committee.rules
        committee.pool_ = restored(Pool, "pool")
        committee.classes_ = committee.pool_.classes_
        return committee
