"""Fits the judge of one kind of label: a vote for each view, BINS and rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.model_selection import StratifiedKFold

from categorize.estimators import Bins, DensityEstimator, Logistic, Rules
from categorize.pictures.judge import Judge, Vote, Votes, WordCounter, leads
from categorize.pictures.views import PictureViews

# For each view, the inverse of its regularization.
STRENGTHS = {
    "terms": 20.0,
    "sentence": 8.0,
    "whole": 8.0,
    "focus": 5.0,
    "colour": 0.01,
    "vision": 0.01,
}
BALANCE = 0.5
# Sable's X and P. His 6 and 0.83 suit a fall-back that is right 65% of the time; ours is better.
RULE_CAPTIONS, RULE_PURITY = 15, 0.97


@dataclass(frozen=True)
class Plan:
    """The weight of each view's vote, and whether BINS votes and rules come first."""

    shares: Mapping[str, float]
    bins: bool = False
    rules: bool = False


def fit_judge(views: PictureViews, names: np.ndarray, plan: Plan, unlabelled: Any) -> Judge:
    """`unlabelled` holds the words of further captions."""
    captioned, words = names[views.captioned], views.text["words"]
    members = {}
    for view, share in plan.shares.items():
        if view in views.pixels:
            vote = _standardized_vote(views.pixels[view], names[views.seen], STRENGTHS[view])
        else:
            vote = fit_vote(views.text[view], captioned, STRENGTHS[view])
        members[view] = Vote(share * vote.coefficients, share * vote.bias)
    return Judge(
        Votes(tuple(np.unique(captioned).tolist()), members),
        _fit_counter(words, captioned, unlabelled) if plan.bins else None,
        Rules(RULE_CAPTIONS, RULE_PURITY).fit(words, captioned) if plan.rules else None,
    )


def fit_vote(rows: Any, names: np.ndarray, strength: float) -> Vote:
    """The coefficients of a `Logistic`, with a column for each class in alphabetical order."""
    model = Logistic(strength, balance=BALANCE).fit(rows, names)
    odds = np.pad(np.vstack([model.coefficients_, model.bias_]), ((0, 0), (1, 0)))
    if len(model.classes_) > 2:
        # Centred values are smaller, and lose less when they are stored at half precision.
        odds -= odds.mean(axis=1, keepdims=True)
    return Vote(odds[:-1].astype(np.float32), odds[-1].astype(np.float32))


def _standardized_vote(rows: np.ndarray, names: np.ndarray, strength: float) -> Vote:
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 0.005
    vote = fit_vote((rows - mean) / spread, names, strength)
    coefficients = vote.coefficients / spread[:, np.newaxis]
    return Vote(coefficients, vote.bias - mean @ coefficients)


def _fit_counter(words: Any, names: np.ndarray, unlabelled: Any) -> WordCounter:
    unseen = np.empty((len(names), len(set(names))))
    for taught, held_out in StratifiedKFold(5).split(names, names):
        bins = Bins(most=1).fit(words[taught], names[taught], unlabelled)
        unseen[held_out] = leads(bins, words[held_out])
    density = DensityEstimator(prior=unseen.shape[1]).fit(unseen, names)
    return WordCounter(Bins(most=1).fit(words, names, unlabelled), density)
