"""Which sentences of a running story its reader has not had."""

from collections.abc import Sequence

from summarize.text import CUES, Agreement, Statement, share

# A sentence is old if this share of its words were in print, wherever they stood, or in one place.
KNOWN_WORDS, RETOLD_WORDS = 0.7, 0.5
# Between them, many old reports have every word, so only the most central count for that.
WORDS_OF_REPORTS = 4


class Novelty:
    """What is known is what `earlier` editions printed, and what their reports said."""

    def __init__(self, agreement: Agreement, earlier: Sequence[str]) -> None:
        self._reports, self._is_running = agreement.reports, bool(earlier)
        printed = [Statement.of(text, language=agreement.language) for text in earlier]
        pairs = zip(agreement.reports, agreement.statements, strict=True)
        read = [printed, *(statements for report, statements in pairs if not report.new)]
        self._known = [each for statements in read for each in statements]
        central = read[: 1 + WORDS_OF_REPORTS]
        self._stems = frozenset().union(*(e.stems for statements in central for e in statements))

    def is_new(self, statement: Statement, *, opens: bool) -> bool:
        """The sentence that `opens` a new report's passage carries the night's news."""
        if not self._is_running:
            return True
        if opens or not self._reports[statement.article].new:
            return self._reports[statement.article].new
        if CUES["looks back"](statement) or CUES["comes as"](statement):
            return False
        return share(statement.stems, self._stems) < KNOWN_WORDS and all(
            share(statement.stems, old.stems) < RETOLD_WORDS for old in self._known
        )
