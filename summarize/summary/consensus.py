"""The summarizer for a tight story. Like MultiGen, it tells the points that outlets agree on."""

from collections.abc import Sequence
from itertools import pairwise

from summarize.summary.summarizer import Summarizer
from summarize.text import BACKGROUND_OPENING, Statement

SUPPORT_WEIGHT = 0.3
# Among this many reports, what no other says is likely a slant or a slip.
CROWD = 15
# More changes of writer than this make a patchwork.
MOST_TURNS = 2
SEQUEL, SAME_ARTICLE = 1.35, 1.2
# Another writer's sentence is a break, and a retelling if this share of its weight is told.
# A report's first two sentences are the likeliest to tell the main news again.
TURN, OLD_WEIGHT = 0.8, (0.45, 0.65, 0.75)


class Consensus(Summarizer):
    """A point is a sentence with its paraphrases in other reports. Each is told once."""

    def importance(self, statement: Statement) -> float:
        return 1.0

    def _may_turn_to(self, statement: Statement) -> bool:
        agreement = self.agreement
        least = agreement.min_support * (2 if BACKGROUND_OPENING.match(statement.text) else 1)
        agreed = not agreement.many or agreement.support(statement) >= least
        return agreed and super()._may_turn_to(statement)

    def fit(self, statement: Statement, before: Sequence[Statement]) -> float:
        agreement = self.agreement
        support, reports = agreement.support(statement), len(agreement.reports)
        agreed = 1 + SUPPORT_WEIGHT * support / reports
        if agreement.current >= CROWD and not support and agreement.support(before[0]):
            return 0.0
        if statement.follows(before[-1]):
            return agreed * SEQUEL
        if statement.article == before[-1].article:
            return agreed * SAME_ARTICLE
        if sum(one.article != other.article for one, other in pairwise(before)) >= MOST_TURNS:
            return 0.0
        if not agreement.many:
            return agreed * TURN
        told = frozenset().union(*(said.stems for said in before))
        most = OLD_WEIGHT[min(statement.position, len(OLD_WEIGHT) - 1)]
        # A long new name can hide that the rest is old, and the story's own names that it is new.
        common = statement.common_stems
        old = agreement.weight(common & told) > most * agreement.weight(common)
        return 0.0 if old else agreed * TURN
