"""What both summarizers share: how a sentence is valued as an opener, and as an addition."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from functools import cache
from math import fsum

from summarize.agreement import Agreement
from summarize.novelty import Novelty
from summarize.statements import Feature, Statement
from summarize.wording import FORECAST, polish
from summarize.words import stem

STALE, OUTDATED = 0.5, 0.4
HEADLINE_WEIGHT = 0.6
LATE_OPENER, FRINGE = 0.2, 0.15
OPENER_WORDS = 30


class Style(ABC):
    """A summarizer is a way to weigh words and sentences. `paragraph.compose` does the rest.

    `outdated` sentences give a figure that later reports have replaced.
    """

    weights: Mapping[Feature, float]

    def __init__(self, agreement: Agreement, novelty: Novelty, outdated: Set[Statement]) -> None:
        self.agreement = agreement
        self.weights = agreement.weights
        self._novelty = novelty
        self._outdated = outdated
        self.merit = cache(self._merit)

    @abstractmethod
    def importance(self, statement: Statement) -> float:
        """A factor for the sentence alone. It is asked of every sentence, so it must be cheap."""

    @abstractmethod
    def fit(self, statement: Statement, before: Sequence[Statement]) -> float:
        """A factor for adding the sentence to those `before` it; 0 refuses it."""

    def appeal(self, statement: Statement) -> float:
        """An opener should be its article's own, and tell what the headlines tell."""
        agreement, features = self.agreement, statement.features
        told = fsum(agreement.in_titles.get(feature, 0) for feature in features)
        told += HEADLINE_WEIGHT * len(features & agreement.headline.features)
        brevity = (OPENER_WORDS / max(statement.length, OPENER_WORDS)) ** 0.5
        lateness = 1 + LATE_OPENER * min(statement.position, 4)
        lateness += FRINGE * statement.article / len(agreement.reports)
        return (agreement.weight(features) + told) * brevity * self.merit(statement) / lateness

    def _merit(self, statement: Statement) -> float:
        return (
            self.importance(statement)
            * polish(statement)
            * (1 if self._novelty.is_new(statement) else STALE)
            * (OUTDATED if statement in self._outdated or self._is_overtaken(statement) else 1)
        )

    def _is_overtaken(self, statement: Statement) -> bool:
        """Does it look forward to what the headlines say has happened?"""
        for verb in FORECAST.findall(statement.text):
            titles = [title.text for title in self.agreement.titles if stem(verb) in title.stems]
            ahead = sum(bool(re.search(rf"(?i)\b(?:to|will) {verb}", text)) for text in titles)
            if len(titles) - 2 * ahead >= max(2, len(self.agreement.titles) / 5):
                return True
        return False
