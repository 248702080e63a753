"""Fits a lexicon, and a committee with the confidence and trust of its members."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import signature
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from categorize.articles.committee import RULES_VIEW, Committee, Member
from categorize.articles.views import Lexicon, Views, words_of
from categorize.estimators import Pool, Rules

FOLDS = 3
EVENNESS = 0.02  # The `Pool`'s.
# scikit-learn's list of function words holds these, which say what news is about.
TELLING_WORDS = {"bill", "fire", "interest", "system", "show", "my", "who"}

# Cross-validated probabilities: from each member, from the `committee`, and `with rules`.
HeldOut = dict[str, np.ndarray]


def learn_lexicon(
    texts: Sequence[str], *, fewest_texts: int, without: Iterable[str] = ()
) -> Lexicon:
    """The words in at least `fewest_texts` of the texts, other than function words."""
    found = Counter(word for text in texts for word in set(words_of(text)))
    banned = (ENGLISH_STOP_WORDS - TELLING_WORDS).union(without)
    terms = sorted(word for word in found.keys() - banned if found[word] >= fewest_texts)
    idf = 1 + np.log(len(texts) / np.array([found[term] for term in terms]))
    return Lexicon(terms, idf.astype(np.float16))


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

    def fitted(self, member: Member, rows: np.ndarray) -> Member:
        return replace(member, classifier=self.fit(member.classifier, member.view, rows))


def calibrated(member: Member, scores: np.ndarray, names: np.ndarray) -> Member:
    """Fit its density estimator on scores of rows that its classifier was not fitted on."""
    if member.density is None:
        return member
    return replace(member, density=replace(member.density).fit(scores, names))


@dataclass(frozen=True)
class CommitteePlan:
    """A committee's members and rules before they are fitted. `balance` is the `Pool`'s."""

    members: Mapping[str, Member]
    rules: Rules | None = None
    balance: float = 0.0

    def fit(self, training: TrainingSet, judged: np.ndarray) -> tuple[Committee, HeldOut]:
        """Rows with a weight in `judged` are held out in turn, to measure confidence and trust.
        The probabilities are calibrated for texts like them, mixed by those weights."""
        rows = np.flatnonzero((judged > 0) & (training.names != ""))
        names, every = training.names[rows], np.ones(len(judged), bool)
        classes = np.unique(training.names[training.names != ""])
        for name in classes:
            if (found := (names == name).sum()) < FOLDS:
                raise ValueError(f"{name} has {found} judged examples, and needs {FOLDS}")
        # Each class is dealt out in turn, so that every fold has some of it.
        fold_of = np.argsort(np.argsort(names, kind="stable")) % FOLDS
        folds = [fold_of == fold for fold in range(FOLDS)]
        rests = [~np.isin(np.arange(len(judged)), rows[fold]) for fold in folds]

        members, votes = {}, {}
        for key, member in self.members.items():
            X, scores = training.views[member.view], np.empty((len(rows), len(classes)))
            for fold, rest in zip(folds, rests, strict=True):
                scores[fold] = training.fitted(member, rest).scores(X[rows[fold]])
            votes[key] = np.empty_like(scores)
            for fold in folds:
                unseen = calibrated(member, scores[~fold], names[~fold])
                votes[key][fold] = unseen.votes(scores[fold])
            members[key] = calibrated(training.fitted(member, every), scores, names)

        together = np.hstack(list(votes.values()))
        pool = Pool(EVENNESS, balance=self.balance).fit(together, names, judged[rows])
        held_out = {key: np.exp(vote) for key, vote in votes.items()}
        held_out["committee"] = pool.predict_proba(together)
        if self.rules is None:
            return Committee(members, pool, None), held_out
        ruled = held_out["with rules"] = held_out["committee"].copy()
        for fold, rest in zip(folds, rests, strict=True):
            rules = training.fit(self.rules, RULES_VIEW, rest)
            ruled[fold] = rules.overrule(training.views[RULES_VIEW][rows[fold]], ruled[fold])
        return Committee(members, pool, training.fit(self.rules, RULES_VIEW, every)), held_out
