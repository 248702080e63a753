"""What the reader of a running story has had already, and what one who missed it needs."""

from collections import Counter
from collections.abc import Sequence

from summarize.text import Agreement, Statement, share

# A sentence is old if this share of its words were in print, wherever they stood, or in one place.
KNOWN_WORDS, RETOLD_WORDS = 0.85, 0.6
CORE_WORDS = 10
# Between them, many old reports have every word, so only the most central count for that.
WORDS_OF_REPORTS = 4


class Novelty:
    """What is known is what earlier editions printed, and what their reports said."""

    def __init__(self, agreement: Agreement, earlier: Sequence[str]) -> None:
        self._agreement = agreement
        self._known = [Statement.of(text, language=agreement.language) for text in earlier]
        openings = [each.stems for each in self._known[:1]]
        read = [self._known[:]]
        for report, title, own in zip(
            agreement.reports, agreement.titles, agreement.statements, strict=True
        ):
            if earlier and not report.new:
                self._known += own
                read.append(list(own))
            if report.is_news and not report.current:
                openings += [each.stems for each in (title, *own[:1])]
        self._stems = frozenset().union(
            *(each.stems for own in read[: 1 + WORDS_OF_REPORTS] for each in own)
        )
        counts = Counter(stem for opening in openings for stem in sorted(opening))
        # The words with which its earlier states were told. A new story has none.
        self.so_far = frozenset(stem for stem, _ in counts.most_common(CORE_WORDS))

    def is_new(self, statement: Statement) -> bool:
        if not self._known:
            return True
        if not self._agreement.reports[statement.article].new:
            return False
        return bool(statement.figures - self._stems) or (
            share(statement.stems, self._stems) < KNOWN_WORDS
            and all(share(statement.stems, old.stems) < RETOLD_WORDS for old in self._known)
        )
