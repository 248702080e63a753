"""Words and stems, for statistics that need no parse."""

import re
from functools import lru_cache

from Stemmer import Stemmer

WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+")
INITIALS = re.compile(r"\b(?:[A-Za-z]\.){2,5}")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FUNCTION_WORDS = word_set(
    """a about according after against all also amid among an and any are as at be because been
    before being between both but by can could did do does during for from had has have he her here
    him his how i if in including into is it its just may me more most mr mrs ms my no not now of
    off on one only or other our out over s said say says she should since so some such t than that
    the their them then there these they this those through to told under until up was we were what
    when where which while who whose why will with would you your"""
)
WEEKDAYS = word_set("monday tuesday wednesday thursday friday saturday sunday")
NUMBERS = {
    word: str(value)
    for value, word in enumerate(
        re.findall(r"\w+", "two three four five six seven eight nine ten eleven twelve"), start=2
    )
}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The Snowball stem of a lower-case word. A number becomes its digits: "six" is "6"."""
    if word in NUMBERS or word[:1].isdigit():
        return NUMBERS.get(word, word).replace(",", "")
    # A Stemmer must not be shared between threads, and is cheap to make.
    return Stemmer("english", maxCacheSize=0).stemWord(word)


def words_of(text: str) -> list[str]:
    return WORD.findall(INITIALS.sub(lambda match: match[0].replace(".", ""), text).lower())


def terms(text: str) -> list[str]:
    """The stems of the content words, in order."""
    return [stem(word) for word in words_of(text) if word not in FUNCTION_WORDS]


def share(part: frozenset[str], whole: frozenset[str]) -> float:
    """How much of `part` is in `whole`."""
    return len(part & whole) / len(part) if part else 0.0
