"""Decides one kind of label: rules first, else the sum of its members' log-odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.special import softmax

from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator
from categorize.estimators.rules import NO_RULE, Rules
from categorize.pictures.views import PictureViews
from categorize.weights import Arrays

BINS_SHARE = 0.35


@dataclass(frozen=True)
class Vote:
    """Log-odds of each class, as a linear function of one view."""

    coefficients: np.ndarray
    bias: np.ndarray


@dataclass(frozen=True)
class Votes:
    """Adds its members' log-odds. Members are keyed by their view; one without it abstains."""

    classes_: tuple[str, ...]
    members: Mapping[str, Vote]

    def decision_function(self, views: Mapping[str, Any]) -> np.ndarray:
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


@dataclass(frozen=True)
class WordCounter:
    """BINS on the first sentence's words, its scores made probabilities by density estimation."""

    bins: Bins
    density: DensityEstimator

    def log_odds(self, words: Any) -> np.ndarray:
        return self.density.class_scores(leads(self.bins, words))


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

    def guess(self, views: PictureViews) -> Guesses:
        """A picture that offers this judge no evidence gets the probability 0."""
        classes, captioned = np.array(self.votes.classes_), views.captioned
        scores = np.zeros((len(captioned), len(classes)))
        ruled = np.full(len(captioned), NO_RULE)
        if captioned.any():
            scores[captioned] = self.votes.decision_function(views.text)
            if self.counter:
                scores[captioned] += BINS_SHARE * self.counter.log_odds(views.text["words"])
            if self.rules is not None:
                ruled[captioned] = self.rules.verdicts(views.text["words"])[0]
        if views.seen.any():
            scores[views.seen] += self.votes.decision_function(views.pixels)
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


def leads(bins: Bins, words: Any) -> np.ndarray:
    """Log likelihoods fall with a caption's length, so only their differences are compared."""
    scores = bins.class_scores(words)
    return scores - scores.mean(axis=1, keepdims=True)
