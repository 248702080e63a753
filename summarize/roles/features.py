"""What is known of an article's sentences without a parse: their words, cues and places."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import log1p

import numpy as np

from summarize.text import FUTURE_CUES, WEEKDAYS, share, terms, word_set

# Only this much of a sentence is read.
CHARACTERS = 600
TOKEN = re.compile(r"""\d+(?:[.,]\d+)*|[^\W\d_]+|["“”:()/?$%]""")
YEAR = re.compile(r"(?:19|20)\d\d")
MONTHS = word_set(
    """January February March April May June July August September October November December
    Jan Feb Aug Sept Oct Nov Dec"""
)
# Kinds of words that are each too rare to be learned one by one. The model weighs them.
# They are found in a sentence's tokens, each of which has a space on both sides.
CUES = {
    name: re.compile(pattern)
    for name, pattern in {
        "year": r"YEAR",
        "past year": r" (?:in|since|from|of|late|early|until) (?:MONTH )?YEAR|(?:the|a|his) YEAR",
        "coming year": r" (?:by|for|through|before) (?:the end of )?YEAR",
        "long ago": r"(?:years?|months|decades?) (?:ago|earlier|later|after|before)|last year"
        r"|earlier this year|last (?:MONTH|spring|summer|fall|autumn|winter)|at the time",
        "month": r" (?:in|since|late|early) MONTH",
        "date": r"MONTH NUMBER|NUMBER MONTH",
        "recently": r"last (?:week|month|DAY)|earlier this (?:week|month)|recent"
        r"|(?:days|weeks) ago",
        "weekday": r"DAY",
        "soon": r" (?:next (?:week|month|year|DAY)|coming |soon )|later this|the end of",
        **FUTURE_CUES,
        "ought": r" (?:should|must|needs? to|ha(?:ve|s) to) ",
        "pluperfect": r" had (?:\w+ )?(?:\w+ed|been) ",
        "perfect": r" ha(?:s|ve) (?:\w+ )?(?:\w+ed|been) ",
        "past": r" w(?:as|ere) ",
        "present": r" (?:is|are) ",
        "speech": r" (?:said|says?|told|added|adding|wrote|tweeted|saying|noted|asked) ",
        "source": r" (?:according to|reported |showed |(?:police|officials?|sources?) said)",
        "stance": r" (?:accus|critici[sz]|condemn|welcom|prais|den(?:y|ie)|urg[ei]|warn|argu"
        r"|blam|defend|dismiss|reject|insist|call(?:ed|ing|s)|describ|express|believ|think|hope)",
        "quotes": r'"',
        "opening quote": r'^ "',
        "first person": r" (?:i|we|our|my|us|me|you) ",
        "pronoun": r" (?:(?<=^ )(?:he|she|they|his|her) |s?he (?:said|added))",
        "number": r"NUMBER",
        "credit": r"/|photo|editing by|reporting by",
    }.items()
}


def tokens_of(sentence: str) -> list[str]:
    """Lower-case words. Dates and numbers become their kind, which outlasts the year's news."""
    return list(map(_token, TOKEN.findall(sentence[:CHARACTERS])))


def grams_of(tokens: Sequence[str]) -> set[str]:
    return {*tokens, *map(" ".join, pairwise(["^", *tokens, "$"]))}


def cues_of(title: str, sentences: Sequence[str], tokens: Sequence[list[str]]) -> np.ndarray:
    """A row for each sentence: its `CUES`, its place, and what it shares with the others."""
    all_stems = [frozenset(terms(sentence[:CHARACTERS])) for sentence in sentences]
    titled = frozenset(terms(title[:CHARACTERS]))
    seen: frozenset[str] = frozenset()
    rows, quoting = [], False
    for place, (sentence, stems) in enumerate(zip(sentences, all_stems, strict=True)):
        line, words = " ".join(["", *tokens[place], ""]), sentence[:CHARACTERS].split()
        rows.append(
            [
                *_cues_in(line),
                quoting,
                place == 0,
                1 / (1 + place),
                log1p(min(place, 40)) / 3,
                log1p(len(words)) / 3,
                sum(word[0].isupper() for word in words) / (len(words) or 1),
                sentence.rstrip("\"”’' ").endswith((".", "?", "!")),
                2 * share(titled, stems),
                2 * share(stems, titled),
                2 * share(stems, all_stems[0]),
                2 * share(stems, all_stems[place - 1]) if place else 0,
                share(stems, seen),
            ]
        )
        seen = seen | stems if place < 40 else seen
        quoting = line.count('"') % 2 == 1 and not quoting
    return np.array(rows, np.float32)


@lru_cache(maxsize=1024)  # The summary and the parts after it ask about the same sentences.
def _cues_in(line: str) -> tuple[bool, ...]:
    return tuple([cue.search(line) is not None for cue in CUES.values()])


def _token(word: str) -> str:
    if word[0].isdigit():
        return "YEAR" if YEAR.fullmatch(word) else "NUMBER"
    if word in MONTHS:
        return "MONTH"
    return "DAY" if word.lower() in WEEKDAYS else '"' if word in "“”" else word.lower()
