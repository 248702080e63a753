"""The signs, with no parse, that a sentence leans on others of its report."""

import re
from collections.abc import Sequence
from functools import lru_cache

from summarize.ranker import Features
from summarize.text.language_table import word_set
from summarize.text.statements import Statement
from summarize.text.wording import needs_context
from summarize.text.words import FUNCTION_WORDS, WEEKDAYS, terms

NAME = re.compile(r"\b[A-Z][\w-]*(?:\.? (?:(?:al|el)-|(?:de|van|von|bin) )?[A-Z][\w-]*)*")
NO_NAME = FUNCTION_WORDS | WEEKDAYS | word_set("miss dr sir prof")
DEFINITE = re.compile(r"\b(?:[Tt]he|[Tt]his|[Tt]hese|[Tt]hose) ([a-z][\w-]+(?: [a-z]+)?)")
PRONOUN = re.compile(r"(?i)\b(?:s?he|hi[sm]|her|they|their|them|its?)\b")
OPENS_DEFINITE = re.compile(r"(?:[^,]{1,40}, )?[Tt]he [a-z]")


def leaning_features(
    statement: Statement, above: Sequence[Statement], told: frozenset[str]
) -> Features:
    """`above` are the sentences before it in its report. `told` has the stems that were printed."""
    text = statement.narration
    untold = frozenset().union(*(each.stems for each in above)) - told
    definite = [set(terms(words)) for words in DEFINITE.findall(text)]
    pronoun = PRONOUN.search(text)
    before = _names(text[: pronoun.start()]) if pronoun else ()
    return {
        "connective": needs_context(statement),
        "pronoun": bool(pronoun),
        "pronoun before any name": bool(pronoun and not before),
        "opens with a pronoun": bool(pronoun and pronoun.start() < 3),
        "opens with the": bool(OPENS_DEFINITE.match(text)),
        "the, of the untold": min(sum(bool(stems & untold) for stems in definite), 2),
        "the, of nothing told": min(sum(stems.isdisjoint(told) for stems in definite), 2),
        "short name": not short_names(statement, above) <= told,
        "untold words": min(len(statement.stems & untold), 6) / 6,
        "quoted": statement.quoted,
        "no name": not _names(text),
    }


def short_names(statement: Statement, above: Sequence[Statement]) -> set[str]:
    """The stems of its surnames, first names and acronyms that its report explained earlier."""
    first_uses = {word: name for e in reversed(above) for name in _names(e.text) for word in name}
    names = _names(statement.text)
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


@lru_cache(maxsize=256)
def _names(text: str) -> list[list[str]]:
    found = (re.split(r"\.? ", name) for name in NAME.findall(text))
    return [name for words in found if (name := [w for w in words if w.lower() not in NO_NAME])]
