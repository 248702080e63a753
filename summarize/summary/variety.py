"""The summarizers for loose stories and lives. Like DEMS, they pick for importance and variety."""

import re
from collections.abc import Sequence

from summarize.summary.summarizer import Summarizer
from summarize.text import Statement

# Writers put first what matters most: a sentence this far down has lost half of its bonus.
HALF_BONUS = 3
SEQUEL, LONE_SEQUEL = 1.3, 1.8
LIFE = re.compile(
    r"""\b(?:born|died|grew\ up|raised\ in|(?:best\ )?known\ (?:for|as)|career|graduated|married
      |founded|served\ as|won|starred|became|began|rose\ to|retired|survived\ by|was\ \d\d)\b""",
    re.VERBOSE,
)
LIFE_EVENT = 0.25


class Variety(Summarizer):
    """Each report's own main point counts, agreed or not."""

    def importance(self, statement: Statement) -> float:
        return 1 + 0.5 * HALF_BONUS / (HALF_BONUS + statement.position)

    def fit(self, statement: Statement, before: Sequence[Statement]) -> float:
        if statement.follows(before[-1]):
            return LONE_SEQUEL if len(self.agreement.reports) == 1 else SEQUEL
        return 1.0


class Biography(Variety):
    """The events of a life count too, however far down a report they stand."""

    def importance(self, statement: Statement) -> float:
        events = len(LIFE.findall(statement.narration))
        return super().importance(statement) + LIFE_EVENT * min(events, 2)
