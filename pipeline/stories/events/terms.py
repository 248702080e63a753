"""The terms of an article, in several views: its words, its lead, its names, its figures."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache

from Stemmer import Stemmer

from crawler import Article
from pipeline.stories.titles import display_title

VIEWS = ("body", "lead", "title", "names", "rare", "figures", "days", "phrases")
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
_NUMBERS = "two three four five six seven eight nine ten eleven twelve"
_FIGURES = {word: str(value) for value, word in enumerate(_NUMBERS.split(), 2)}
_FUNCTION_WORDS = """
    about after again against all also am an and any are as at be because been before being
    between both but by can could did do does during each for from had has have he her here him
    his how if in into is it its just ll may me more most mr ms much my no nor not now of off on
    one only or other our out over own re said same say says she should so some such than that the
    their them then there these they this those through to told too under until up us ve very was
    we were what when where which while who whom why will with would you your
"""
_STOP = frozenset(_FUNCTION_WORDS.split())
_STEMMER = Stemmer("english", maxCacheSize=0)  # `_term` has the cache.


def stems(text: str) -> list[str]:
    return list(filter(None, map(_term, _WORD.findall(text))))


def views(article: Article, text: str, common: Container[str]) -> tuple[list[str], ...]:
    """The terms of all VIEWS but the last. `common` has the stems that general news often uses."""
    title, body = stems(display_title(article)), stems(text)
    named = set(map(_term, _NAME.findall(text)))
    whole = title + body
    return (
        title + whole,
        title + body[:LEAD_WORDS],
        title,
        [term for term in whole if term in named],
        [term for term in whole if term not in common],
        [term for term in whole if term < ":"],  # Digits sort before it.
        _DAY.findall(text, 0, DAY_CHARACTERS),
    )


def own_texts(articles: Sequence[Article]) -> list[str]:
    """The start of each text, without its title and its outlet's standing lines."""
    lines = [article.text[:BODY_CHARACTERS].split("\n") for article in articles]
    # An outlet's versions of one report open alike, and count once.
    uses = {
        (article.source, line, article.title[:20])
        for article, own in zip(articles, lines, strict=True)
        for line in own
    }
    printed = Counter((source, line) for source, line, _ in uses)
    return [
        "\n".join(x for x in own if x != article.title and printed[article.source, x] < STANDING)
        for article, own in zip(articles, lines, strict=True)
    ]


@lru_cache(maxsize=2**17)
def _term(word: str) -> str:
    word = word.lower()
    if word in _STOP:
        return ""
    return _FIGURES.get(word) or _STEMMER.stemWord(word.replace(",", ""))
