"""What both summarizers share: how a sentence is valued as an opener, and as an addition."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import fsum

from summarize.summary.novelty import Novelty
from summarize.text import (
    FORECAST,
    TEXT_ERROR,
    Agreement,
    Feature,
    Statement,
    share,
    stem,
    tolls_of,
    wording_score,
)

STALE, OUTDATED = 0.5, 0.4
HEADLINE_WEIGHT = 0.6
LATE_OPENER, FRINGE = 0.2, 0.15
OPENER_WORDS = 30
# A first sentence with less of its own title than this only sets a scene.
TEASER = 0.25
# A sentence that nobody supports is colour or comment, unless this much of it is in common words.
PLAIN = 0.35
FOCUS, PLAINNESS = 0.3, 0.7
# For an opener that counts the dead.
TOLL = 1.5


class Summarizer(ABC):
    """A summarizer weighs words and sentences. `paragraph.summary_of` does the rest."""

    weights: Mapping[Feature, float]

    def __init__(
        self, agreement: Agreement, novelty: Novelty, is_outdated: Callable[[Statement], bool]
    ) -> None:
        self.agreement = agreement
        self.weights = agreement.weights
        self.is_new = novelty.is_new
        self._is_outdated = cache(is_outdated)
        self.may_turn_to = cache(self._may_turn_to)
        self.admits = cache(self._admits)
        self.merit = cache(self._merit)

    @abstractmethod
    def importance(self, statement: Statement) -> float:
        """A factor for the sentence alone. It is asked of every sentence, so it must be cheap."""

    @abstractmethod
    def fit(self, statement: Statement, before: Sequence[Statement]) -> float:
        """A factor for adding the sentence to those `before` it; 0 refuses it."""

    def _may_turn_to(self, statement: Statement) -> bool:
        """May it come after a sentence other than its own predecessor?"""
        agreement = self.agreement
        if agreement.many:
            apart = statement.text[0] in "\"“‘'"  # A quotation answers what stood before it.
        else:
            title = agreement.titles[statement.article].stems
            apart = statement.position == 0 and len(title & statement.stems) < TEASER * len(title)
        return not apart and not agreement.is_unmarked_quote(statement)

    def appeal(self, statement: Statement) -> float:
        """An opener should be its article's own, and tell what the headlines tell."""
        agreement, features = self.agreement, statement.features
        told = fsum(agreement.in_titles.get(feature, 0) for feature in features)
        told += HEADLINE_WEIGHT * len(features & agreement.headline.features)
        focus = 0.5 + share(agreement.headline.stems, statement.stems)
        manner = focus**FOCUS * (0.1 + agreement.shared_word_ratio(statement)) ** PLAINNESS
        brevity = (OPENER_WORDS / max(statement.length, OPENER_WORDS)) ** 0.5
        lateness = 1 + LATE_OPENER * min(statement.position, 4)
        lateness += FRINGE * statement.article / len(agreement.reports)
        if agreement.many and any(claim.subject == "dead" for claim in tolls_of(statement)):
            manner *= TOLL if statement.position == 0 else 1
        worth = (agreement.weight(features) + told) * self.merit(statement)
        return worth * manner * brevity / lateness

    def _admits(self, statement: Statement) -> bool:
        """May it stand anywhere? Among many reports, one outlet's colour or blame may not."""
        agreement = self.agreement
        if self._is_outdated(statement) or (agreement.many and TEXT_ERROR.search(statement.text)):
            return False
        if not agreement.many or agreement.support(statement):
            return True
        return agreement.shared_word_ratio(statement) >= PLAIN and not statement.blames

    def _merit(self, statement: Statement) -> float:
        return (
            self.importance(statement)
            * wording_score(statement)
            * (1 if self.is_new(statement) else STALE)
            * (OUTDATED if self._is_outdated(statement) or self._is_overtaken(statement) else 1)
        )

    def _is_overtaken(self, statement: Statement) -> bool:
        """Does it look forward to what the headlines say has happened?"""
        for verb in FORECAST.findall(statement.text):
            titles = [title.text for title in self.agreement.titles if stem(verb) in title.stems]
            ahead = sum(bool(re.search(rf"(?i)\b(?:to|will) {verb}", text)) for text in titles)
            if len(titles) - 2 * ahead >= max(2, len(self.agreement.titles) / 5):
                return True
        return False
