"""The summarizer for a tight story. Like MultiGen, it tells the points that outlets agree on."""

from collections.abc import Sequence

from summarize.statements import Statement
from summarize.styles import Style

# The share of the reports that must make a point, if there are many. Less is a side issue.
QUORUM = 0.12
SUPPORT_WEIGHT = 0.3
SEQUEL, SAME_ARTICLE = 1.35, 1.2
SAME_POINT = 0.5
# Another writer's sentence is a break, and a retelling if this share of its weight is told.
# A report's first two sentences are the likeliest to tell the main news again.
TURN, OLD_WEIGHT = 0.8, (0.45, 0.65, 0.75)


class Consensus(Style):
    """A point is a sentence with its echoes in other reports. Each is told once, at its best."""

    def importance(self, statement: Statement) -> float:
        return 1.0

    def may_turn_to(self, statement: Statement) -> bool:
        agreement = self.agreement
        quorum = max(1, round(QUORUM * agreement.current))
        return not agreement.many or (
            agreement.support(statement) >= quorum and not agreement.is_hearsay(statement)
        )

    def fit(self, statement: Statement, before: Sequence[Statement]) -> float:
        agreement = self.agreement
        if any(self._is_same_point(statement, said) for said in before):
            return 0.0
        support, reports = agreement.support(statement), len(agreement.reports)
        agreed = 1 + SUPPORT_WEIGHT * support / reports
        if statement.follows(before[-1]):
            return agreed * SEQUEL
        if statement.article == before[-1].article:
            return agreed * SAME_ARTICLE
        if not agreement.many:
            return agreed
        told = statement.stems & frozenset().union(*(said.stems for said in before))
        most = OLD_WEIGHT[min(statement.position, len(OLD_WEIGHT) - 1)]
        old = agreement.weight(told) > most * agreement.weight(statement.stems)
        return 0.0 if old else agreed * TURN

    def _is_same_point(self, one: Statement, other: Statement) -> bool:
        ones, others = ({each, *self.agreement.echoes(each)} for each in (one, other))
        return len(ones & others) > SAME_POINT * min(len(ones), len(others))
