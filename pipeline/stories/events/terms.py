"""The terms of an article, in several views: its words, its lead, its names, its figures."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import repeat

from crawler import Article
from pipeline.stories.titles import display_title
from summarize.text import Language, language_for, stem

VIEWS = ("body", "lead", "title", "names", "rare", "figures", "days", "action", "phrases")
BODY_CHARACTERS = 4000
LEAD_WORDS = 50
DAY_CHARACTERS = 1500
# A line that an outlet prints in this many articles is page furniture.
STANDING = 3

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]{2,}")
_NAME = re.compile(r" (?<=[\w,;] )([A-ZÀ-ÖØ-Þ][^\W\d_]+)")
_DAY = re.compile(
    r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|20\d\d\b|19\d\d\b"
    r"|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?=[a-z]{0,6}\.? \d)"
)


def stems(text: str, language: str = "en") -> list[str]:
    return _terms(_WORD.findall(text), language)


def views(article: Article, text: str, common: Container[str]) -> tuple[list[str], ...]:
    """The terms of all VIEWS but the last. `common` has the stems that general news often uses."""
    language = article.language or "en"
    title, body = stems(display_title(article), language), stems(text, language)
    named = set(_terms(_NAME.findall(text), language))
    whole, lead = title + body, title + body[:LEAD_WORDS]
    return (
        title + whole,
        lead,
        title,
        [term for term in whole if term in named],
        [term for term in whole if term not in common],
        [term for term in whole if term < ":"],  # Digits sort before it.
        _DAY.findall(text, 0, DAY_CHARACTERS),
        # What happened, apart from whom it happened to. Reports on one subject share the latter.
        [term for term in title + lead if term not in named],
    )


def own_texts(articles: Sequence[Article]) -> Iterator[str]:
    """The start of each text, without its title and its outlet's standing lines."""
    by_source = defaultdict(list)
    for article in articles:
        by_source[article.source].append(article)
    standing = {source: _standing_lines(own) for source, own in by_source.items()}
    for article in articles:
        unwanted = standing[article.source]
        yield "\n".join(x for x in _lines(article) if x != article.title and x not in unwanted)


def _standing_lines(articles: Sequence[Article]) -> set[str]:
    # An outlet's versions of one report open alike, and count once.
    uses = {(line, article.title[:20]) for article in articles for line in _lines(article)}
    return {line for line, count in Counter(line for line, _ in uses).items() if count >= STANDING}


def _lines(article: Article) -> list[str]:
    return article.text[:BODY_CHARACTERS].split("\n")


def _terms(words: list[str], code: str) -> list[str]:
    return list(filter(None, map(_term, words, repeat(language_for(code)))))


@lru_cache(maxsize=2**17)
def _term(word: str, language: Language) -> str:
    word = word.lower()
    return "" if word in language.function_words else stem(word, language)
