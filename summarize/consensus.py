"""The summarizer for a tight story. Like MultiGen, it tells the points that outlets agree on."""

from collections.abc import Sequence

from summarize.statements import Statement
from summarize.styles import Style

# With this many reports, a point that no other outlet makes is a side issue.
MANY_REPORTS, OPENING = 4, 4
UNSUPPORTED, SUPPORT_WEIGHT = 0.6, 0.3
SEQUEL, SAME_ARTICLE = 1.35, 1.2
SAME_POINT = 0.5


class Consensus(Style):
    """A point is a sentence with its echoes in other reports. Each is told once, at its best."""

    def importance(self, statement: Statement) -> float:
        return 1.0

    def fit(self, statement: Statement, before: Sequence[Statement]) -> float:
        agreement = self.agreement
        if any(self._is_same_point(statement, said) for said in before):
            return 0.0
        support, reports = agreement.support(statement), len(agreement.reports)
        agreed = 1 + SUPPORT_WEIGHT * support / reports
        if statement.follows(before[-1]):
            return agreed * SEQUEL
        if not support and reports >= MANY_REPORTS:
            agreed = UNSUPPORTED if statement.position <= OPENING else 0.0
        return agreed * (SAME_ARTICLE if statement.article == before[-1].article else 1)

    def _is_same_point(self, one: Statement, other: Statement) -> bool:
        ones, others = ({each, *self.agreement.echoes(each)} for each in (one, other))
        return len(ones & others) > SAME_POINT * min(len(ones), len(others))
