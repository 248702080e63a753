"""The summarizer for a tight story. Like MultiGen, it tells the points that outlets agree on."""

from collections.abc import Sequence

from summarize.statements import Statement
from summarize.styles import Style

# With this many reports, a point that no other outlet makes is a side issue.
MANY_REPORTS = 5
UNSUPPORTED, SUPPORT_WEIGHT = 0.6, 0.5
SEQUEL, SAME_ARTICLE = 1.2, 1.1
SAME_POINT = 0.5


class Consensus(Style):
    """A point is a sentence with its echoes in other reports. Each is told once, at its best."""

    def importance(self, statement: Statement) -> float:
        return 1.0

    def fit(self, statement: Statement, before: Sequence[Statement]) -> float:
        point = self._point(statement)
        if any(_is_same(point, self._point(said)) for said in before):
            return 0.0
        reports = len(self.agreement.reports)
        agreed = 1 + SUPPORT_WEIGHT * (len(point) - 1) / reports
        if statement.follows(before[-1]):
            return agreed * SEQUEL
        if len(point) == 1 and reports >= MANY_REPORTS:
            agreed = UNSUPPORTED
        return agreed * (SAME_ARTICLE if statement.article == before[-1].article else 1)

    def _point(self, statement: Statement) -> set[Statement]:
        return {statement, *self.agreement.echoes(statement)}


def _is_same(one: set[Statement], other: set[Statement]) -> bool:
    return len(one & other) > SAME_POINT * min(len(one), len(other))
