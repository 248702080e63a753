"""A report's sentences as bags of words: all that is known of text that is never parsed."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from summarize.records import Report
from summarize.text.language import ENGLISH, Language, language_for
from summarize.text.prose import paragraphs
from summarize.text.sentences import sentences_of
from summarize.text.words import terms

TITLE_CHARACTERS = 300
QUOTATION = re.compile(
    r'„[^„“]*“|[«»][^«»]*[«»]|["“][^"“”]*["”]|(?<!\S)[‘\'`].{0,600}?[’\'`](?!\w)'
)
# Words of wrongdoing and accusation.
BLAME = re.compile(
    r"""\b(?:accus|alleg|blam|suspect|corrupt|fraud|brib|crim(?:e|inal)|illegal|unlawful|abus|guilt
      |misle[ad]|false|li(?:es?|ed|ars?)\b|lying|cover(?:ed|ing)?.up|st(?:ole|eal)|theft|murder
      |assault|harass|rap(?:e|ist)|racis|terroris|extremis|neglig|misconduct|scandal|conspir
      |violat|deliberate|secretly|fail(?:ed|ing|ure)|ignor|responsible|claim|slam|condemn
      |arrest|charg(?:ed|es)|indict|convict|sp(?:y|ied)|sued|lawsuit)""",
    re.VERBOSE,
)

Feature = str | tuple[str, str]


@dataclass(frozen=True, eq=False)
class Statement:
    """The `position`th sentence of a report. `features` are its stems and their adjacent pairs."""

    text: str
    article: int
    position: int
    length: int
    stems: frozenset[str]
    features: frozenset[Feature]
    language: Language = ENGLISH

    @classmethod
    def of(
        cls, text: str, article: int = -1, position: int = 0, language: Language = ENGLISH
    ) -> Statement:
        stems = terms(text, language)
        features: frozenset[Feature] = frozenset([*stems, *pairwise(stems)])
        return cls(text, article, position, len(text.split()), frozenset(stems), features, language)

    @cached_property
    def narration(self) -> str:
        """The outlet's own words, without what it quotes."""
        return QUOTATION.sub("", self.text)

    @cached_property
    def quoted(self) -> float:
        return 1 - len(self.narration) / max(len(self.text), 1)

    @cached_property
    def quoted_pairs(self) -> list[Feature]:
        """The first two stems of each of its short quotations."""
        quotes = map(terms, QUOTATION.findall(self.text))
        return [(stems[0], stems[1]) for stems in quotes if 2 <= len(stems) <= 4]

    @cached_property
    def quoted_phrases(self) -> list[str]:
        """Its quotations of a few words, other than names."""
        quotes = (quote[1:-1].rstrip(".,") for quote in QUOTATION.findall(self.text))
        return [quote for quote in quotes if quote.islower() and len(quote.split()) > 2]

    @cached_property
    def common_stems(self) -> frozenset[str]:
        """The stems of its lower-case words, which leaves out names."""
        return frozenset(terms(" ".join(re.findall(r"\b[a-z]+", self.text))))

    @cached_property
    def blames(self) -> bool:
        return bool(BLAME.search(self.text.lower()))

    @cached_property
    def figures(self) -> frozenset[str]:
        return frozenset(stem for stem in self.stems if stem[0].isdigit())

    def follows(self, other: Statement) -> bool:
        return (self.article, self.position) == (other.article, other.position + 1)


def statements_of(report: Report, article: int, most: int) -> list[Statement]:
    language = language_for(report.language)
    texts = (text for paragraph in paragraphs(report) for text in sentences_of(paragraph, language))
    return [Statement.of(text, article, n, language) for n, text in enumerate(islice(texts, most))]


def title_of(report: Report) -> str:
    return " ".join(report.title[:TITLE_CHARACTERS].split())
