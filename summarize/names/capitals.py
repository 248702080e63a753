"""English names by their capitals, with no parse."""

import re
from collections.abc import Sequence
from functools import lru_cache

from summarize.text import FUNCTION_WORDS, WEEKDAYS, Statement, terms, word_set

NAME = re.compile(r"\b[A-Z][\w-]*(?:\.? (?:(?:al|el)-|(?:de|van|von|bin) )?[A-Z][\w-]*)*")
NO_NAME = FUNCTION_WORDS | WEEKDAYS | word_set("miss dr sir prof")
CAPITALIZED = re.compile(r"\b[A-Z][\w'’-]+")
INNER_CAPITALIZED = re.compile(r"(?<= )[A-Z]\w+")
_PLACE = r"[A-Z][\w-]+(?: [A-Z][\w-]+){0,2}"
PLACE = re.compile(rf"\b(?:[Ii]n|across) (?:the )?(?:[a-z]+ern )?({_PLACE})")
LIST = re.compile(rf"\b{_PLACE}(?:, {_PLACE}){{0,4}},? and (?:the )?{_PLACE}")


@lru_cache(maxsize=256)
def names_in(text: str) -> list[list[str]]:
    """The words of each name."""
    found = (re.split(r"\.? ", name) for name in NAME.findall(text))
    return [name for words in found if (name := [w for w in words if w.lower() not in NO_NAME])]


def short_names(statement: Statement, above: Sequence[Statement]) -> set[str]:
    """The stems of its surnames, first names and acronyms that its report explained earlier."""
    first_uses = {word: name for e in reversed(above) for name in names_in(e.text) for word in name}
    names = names_in(statement.text)
    full = {word for name in names if len(name) > 1 for word in name}
    short = [
        word
        for word, *_ in names
        if word not in full and f"({word})" not in statement.text
        if (
            any(f"({word})" in each.text for each in above)
            if word.isupper()
            # "Israeli" is no name, and "in Gaza" is a place that needs no "Strip".
            else len(first_uses.get(word, ())) > 1
            and not re.search(rf"\b(?:in|the|an?) {word}\b", statement.text)
        )
    ]
    return set(terms(" ".join(short)))


def name_stems(text: str) -> set[str]:
    """The stems of all words with a capital."""
    return set(terms(" ".join(CAPITALIZED.findall(text))))


def inner_name_stems(text: str) -> set[str]:
    """Without the first word, which has a capital whatever it is."""
    return set(terms(" ".join(INNER_CAPITALIZED.findall(text))))


def places_in(text: str) -> set[str]:
    return set(PLACE.findall(text))


@lru_cache(maxsize=1)
def listed_names(text: str) -> set[frozenset[str]]:
    """The names of each list, such as "Peru, Chile and Bolivia"."""
    return {frozenset(re.findall(_PLACE, each)) for each in LIST.findall(text)}
