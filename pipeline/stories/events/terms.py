"""The terms of an article, in several views: its words, its lead, its names, its figures."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count

import numpy as np
from scipy import sparse

from crawler import Article
from pipeline.stories.titles import display_title
from summarize.text import language_for, stem

VIEWS = ("body", "lead", "title", "names", "rare", "figures", "days", "action", "phrases")
BODY_CHARACTERS = 4000
LEAD_WORDS = 50
DAY_CHARACTERS = 1500
PHRASE_WORDS = 250
# A line that an outlet prints in this many articles is page furniture.
STANDING = 3

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]{2,}")
_NAME = re.compile(r" ([A-ZÀ-ÖØ-Þ](?<=[\w,;] .)[^\W\d_]+)")
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
# Each branch begins with a letter or digit of its own, which lets the search skip ahead.
_DAY = re.compile(
    r"Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|20\d\d\b|19\d\d\b|"
    + "|".join(rf"{month}(?=[a-z]{{0,6}}\.? \d)" for month in _MONTHS.split())
)


def stems(text: str, language: str = "en") -> list[str]:
    own = language_for(language)
    words = map(str.lower, _WORD.findall(text))
    return list(filter(None, [stem(w, own) for w in words if w not in own.function_words]))


def views(
    articles: Sequence[Article], shares: Mapping[str, float]
) -> Iterator[tuple[sparse.csr_array, np.ndarray]]:
    """For each of VIEWS, how often each article has each term, and each term's share in `shares`.

    The articles are of one language. `shares` has the stems that general news often uses.
    """
    (titles, bodies, names, days), terms, day_terms = _read(articles)
    general = np.array([shares.get(term, 0) for term in terms])
    title, named = _counts(titles, len(terms)), _counts(names, len(terms)).sign()
    whole = title + _counts(bodies, len(terms))
    lead = title + _counts([body[:LEAD_WORDS] for body in bodies], len(terms))
    yield title + whole, general
    yield lead, general
    yield title, general
    yield whole * named, general
    rare = np.array([term not in shares for term in terms], bool)
    figures = np.array([term < ":" for term in terms], bool)  # Digits sort before it.
    yield from ((whole[:, chosen], general[chosen]) for chosen in (rare, figures))
    yield _counts(days, len(day_terms)), np.array([shares.get(term, 0) for term in day_terms])
    # What happened, apart from whom it happened to. Reports on one subject share the latter.
    yield title + lead - (title + lead) * named, general
    del whole
    phrases = _phrases(titles, bodies)
    yield phrases, np.zeros(phrases.shape[1])


def _read(articles: Sequence[Article]) -> tuple[list[list[np.ndarray]], list[str], list[str]]:
    """Titles, bodies, names and days as numbers; the stems, and the days, that those stand for."""
    terms: dict[str, int] = defaultdict(count().__next__)
    days: dict[str, int] = defaultdict(count().__next__)

    # No word spans a space, and to look up what stands between two is quicker than to match it.
    @lru_cache(maxsize=2**17)
    def numbers(token: str) -> bytes:
        return array("i", [terms[own] for own in stems(token, articles[0].language)]).tobytes()

    def numbered(tokens: list[str]) -> np.ndarray:
        return np.frombuffer(b"".join(map(numbers, tokens)), np.int32)

    found: list[list[np.ndarray]] = [[], [], [], []]
    titles, bodies, names, dates = found
    for article, text in zip(articles, _own_texts(articles), strict=True):
        titles.append(numbered(display_title(article).split()))
        bodies.append(numbered(text.split()))
        names.append(numbered(_NAME.findall(text)))
        dates.append(np.array([days[d] for d in _DAY.findall(text, 0, DAY_CHARACTERS)], np.int32))
    return found, list(terms), list(days)


def _counts(rows: Sequence[np.ndarray], columns: int) -> sparse.csr_array:
    ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    ones = np.ones(ends[-1], np.float32)
    counts = sparse.csr_array((ones, np.concatenate(rows), ends), (len(rows), columns))
    counts.sum_duplicates()
    return counts


def _phrases(titles: Sequence[np.ndarray], bodies: Sequence[np.ndarray]) -> sparse.csr_array:
    """Pairs of adjacent words, as numbers: a large night has millions of them."""

    def codes() -> Iterator[np.ndarray]:
        for parts in zip(titles, bodies, strict=True):
            words = np.concatenate(parts)[:PHRASE_WORDS]
            yield np.sort(words[:-1].astype(np.int64) << 32 | words[1:])

    # `unique` would hold six copies of them all to give each one's column.
    distinct = np.concatenate(list(codes()))
    distinct.sort()
    distinct = np.append(distinct[:1], distinct[1:][distinct[1:] != distinct[:-1]])
    return _counts([distinct.searchsorted(own).astype(np.int32) for own in codes()], len(distinct))


def _own_texts(articles: Sequence[Article]) -> Iterator[str]:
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
