"""What both summarizers share: how a sentence is valued as an opener, and as an addition."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from functools import cache
from math import fsum

from summarize.agreement import Agreement
from summarize.novelty import Novelty
from summarize.statements import Feature, Statement
from summarize.wording import polish

STALE, OUTDATED = 0.5, 0.5
HEADLINE_WEIGHT = 0.3
LATE_OPENER = 0.2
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
        return (agreement.weight(features) + told) * brevity * self.merit(statement) / lateness

    def _merit(self, statement: Statement) -> float:
        return (
            self.importance(statement)
            * polish(statement)
            * (1 if self._novelty.is_new(statement) else STALE)
            * (OUTDATED if statement in self._outdated else 1)
        )
