"""A report's sentences as bags of words: all that is known of text that is never parsed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from summarize.records import Report
from summarize.text.language import ENGLISH, Language, language_for
from summarize.text.prose import prose_of
from summarize.text.sentences import QUOTATION
from summarize.text.words import share, terms, words_of

TITLE_CHARACTERS = 300
REPEATED = 0.5


@dataclass(frozen=True, eq=False)
class Statement:
    """The `position`th sentence of a report. `pairs` are those of its adjacent stems."""

    text: str
    article: int
    position: int
    length: int
    stems: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    language: Language = ENGLISH
    framed: bool = False  # The text around it calls it false, or gives it to a speaker.

    @classmethod
    def of(
        cls,
        text: str,
        article: int = -1,
        position: int = 0,
        language: Language = ENGLISH,
        framed: bool = False,
    ) -> Statement:
        stems = terms(text, language)
        length, pairs = len(text.split()), frozenset(pairwise(stems))
        return cls(text, article, position, length, frozenset(stems), pairs, language, framed)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(words_of(self.text))

    @cached_property
    def narration(self) -> str:
        """The outlet's own words, without what it quotes."""
        return QUOTATION.sub("", self.text)

    @cached_property
    def quoted(self) -> float:
        return 1 - len(self.narration) / max(len(self.text), 1)

    @cached_property
    def common_stems(self) -> frozenset[str]:
        """The stems of its lower-case words, which leaves out names."""
        return frozenset(terms(" ".join(filter(str.islower, self.text.split())), self.language))

    @cached_property
    def figures(self) -> frozenset[str]:
        return frozenset(stem for stem in self.stems if stem[0].isdigit())

    def follows(self, other: Statement) -> bool:
        return (self.article, self.position) == (other.article, other.position + 1)


def repeats(statement: Statement, said: Iterable[Statement]) -> bool:
    """Does one of these have much of it?"""
    return any(share(statement.stems, each.stems) >= REPEATED for each in said)


def statements_of(report: Report, article: int, most: int) -> list[Statement]:
    language = language_for(report.language)
    found = enumerate(islice(prose_of(report), most))
    return [Statement.of(text, article, n, language, framed) for n, (text, framed) in found]


def title_of(report: Report) -> str:
    return " ".join(report.title[:TITLE_CHARACTERS].split())
