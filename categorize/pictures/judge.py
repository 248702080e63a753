"""Decides one kind of label: rules first, else the sum of its members' log-odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.special import softmax

from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator
from categorize.estimators.rules import NO_RULE, Rules
from categorize.pictures.evidence import Evidence
from categorize.pictures.votes import Vote, Votes
from categorize.weights import Arrays

# For each view, the inverse of its regularization.
STRENGTHS = {
    "terms": 20.0,
    "sentence": 8.0,
    "whole": 8.0,
    "focus": 5.0,
    "colour": 0.01,
    "vision": 0.01,
}
BINS_SHARE = 0.35
BALANCE = 0.5
# Sable's X and P. His 6 and 0.83 suit a fall-back that is right 65% of the time; ours is better.
RULE_CAPTIONS, RULE_PURITY = 15, 0.97


@dataclass(frozen=True)
class Plan:
    """The weight of each view's vote, and whether BINS votes and rules come first."""

    shares: Mapping[str, float]
    bins: bool = False
    rules: bool = False


@dataclass(frozen=True)
class WordCounter:
    """BINS on the first sentence's words, its scores made probabilities by density estimation."""

    bins: Bins
    density: DensityEstimator

    @classmethod
    def fit(cls, words: Any, names: np.ndarray, unlabelled: Any) -> Self:
        from sklearn.model_selection import StratifiedKFold

        unseen = np.empty((len(names), len(set(names))))
        for taught, held_out in StratifiedKFold(5).split(names, names):
            bins = Bins(most=1).fit(words[taught], names[taught], unlabelled)
            unseen[held_out] = _leads(bins, words[held_out])
        density = DensityEstimator(prior=unseen.shape[1]).fit(unseen, names)
        return cls(Bins(most=1).fit(words, names, unlabelled), density)

    def log_odds(self, words: Any) -> np.ndarray:
        return self.density.class_scores(_leads(self.bins, words))


@dataclass(frozen=True)
class Guesses:
    names: np.ndarray
    probabilities: np.ndarray


@dataclass(frozen=True)
class Judge:
    """Log-odds grow with confidence, so in their sum the surer of text and colour wins (8.3).

    The member on the view `focus` is the comparison of subjects and verbs (6.4.3): a linear model
    of their embedding is a weighted sum of similarities to those of the training captions.
    """

    votes: Votes
    counter: WordCounter | None
    rules: Rules | None

    @classmethod
    def fit(cls, evidence: Evidence, names: np.ndarray, plan: Plan, unlabelled: Any) -> Self:
        """`unlabelled` holds the words of further captions."""
        captioned, words = names[evidence.captioned], evidence.text["words"]
        members = {
            view: (
                _standardized_member(evidence.pixels[view], names[evidence.seen], view)
                if view in evidence.pixels
                else _member(evidence.text[view], captioned, view)
            ).weighted(share)
            for view, share in plan.shares.items()
        }
        return cls(
            Votes(tuple(np.unique(captioned).tolist()), members),
            WordCounter.fit(words, captioned, unlabelled) if plan.bins else None,
            Rules(RULE_CAPTIONS, RULE_PURITY).fit(words, captioned) if plan.rules else None,
        )

    def guess(self, evidence: Evidence) -> Guesses:
        """A picture that offers this judge no evidence gets the probability 0."""
        classes, captioned = np.array(self.votes.classes_), evidence.captioned
        scores = np.zeros((len(captioned), len(classes)))
        ruled = np.full(len(captioned), NO_RULE)
        if captioned.any():
            scores[captioned] = self.votes.decision_function(evidence.text)
            if self.counter:
                scores[captioned] += BINS_SHARE * self.counter.log_odds(evidence.text["words"])
            if self.rules is not None:
                ruled[captioned] = self.rules.verdicts(evidence.text["words"])[0]
        if evidence.seen.any():
            scores[evidence.seen] += self.votes.decision_function(evidence.pixels)
        best = np.where(ruled == NO_RULE, scores.argmax(axis=1), ruled)
        # A rule decides the class, but the probability stays the members' own.
        probabilities = softmax(scores, axis=1)[np.arange(len(best)), best]
        return Guesses(classes[best], probabilities * scores.any(axis=1))

    def to_parts(self, kind: str) -> dict[str, Arrays]:
        parts = {f"{kind}.votes": self.votes.to_arrays()}
        if self.counter:
            parts[f"{kind}.bins"] = self.counter.bins.to_arrays()
            parts[f"{kind}.density"] = self.counter.density.to_arrays()
        if self.rules is not None:
            parts[f"{kind}.rules"] = self.rules.to_arrays()
        return parts

    @classmethod
    def from_parts(cls, parts: Mapping[str, Arrays], kind: str) -> Self:
        counter = None
        if bins := parts.get(f"{kind}.bins"):
            density = DensityEstimator.from_arrays(parts[f"{kind}.density"])
            counter = WordCounter(Bins.from_arrays(bins), density)
        rules = Rules.from_arrays(stored) if (stored := parts.get(f"{kind}.rules")) else None
        return cls(Votes.from_arrays(parts[f"{kind}.votes"]), counter, rules)


def _member(rows: Any, names: np.ndarray, view: str) -> Vote:
    return Vote.fit(rows, names.tolist(), strength=STRENGTHS[view], balance=BALANCE)


def _standardized_member(rows: np.ndarray, names: np.ndarray, view: str) -> Vote:
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 0.005
    member = _member((rows - mean) / spread, names, view)
    coefficients = member.coefficients / spread[:, np.newaxis]
    return Vote(coefficients, member.bias - mean @ coefficients)


def _leads(bins: Bins, words: Any) -> np.ndarray:
    """Log likelihoods fall with a caption's length, so only their differences are compared."""
    scores = bins.class_scores(words)
    return scores - scores.mean(axis=1, keepdims=True)
