"""Which sentences of a continuing story bring facts that the reader cannot have had."""

from collections.abc import Sequence

from summarize.text import Agreement, Statement, share

# A sentence is old if this share of its words were in print already, wherever they stood.
KNOWN_WORDS = 0.85


class Novelty:
    """What is known is what earlier editions printed, and what their reports said."""

    def __init__(self, agreement: Agreement, earlier: Sequence[str]) -> None:
        self._agreement = agreement
        self._known = [Statement.of(text) for text in earlier]
        for report, statements in zip(agreement.reports, agreement.statements, strict=True):
            if earlier and not report.new:
                self._known += statements
        self._stems = frozenset(stem for statement in self._known for stem in statement.stems)
        self._verdicts: dict[Statement, bool] = {}

    def is_new(self, statement: Statement) -> bool:
        if statement not in self._verdicts:
            self._verdicts[statement] = not self._known or self._adds(statement)
        return self._verdicts[statement]

    def _adds(self, statement: Statement) -> bool:
        if not self._agreement.reports[statement.article].new:
            return False
        if statement.figures - self._stems:
            return True
        fresh = share(statement.stems, self._stems) < KNOWN_WORDS
        return fresh and not self._agreement.paraphrase(statement, self._known)
