"""How a title is worded. The marks hold in any language, and the words in English."""

import re

from summarize.state.witnesses import Witness
from summarize.text import TITLE_AHEAD, clauses_of, language_for, words_of

LONGEST_WORDS, SHORTEST_WORDS = 14, 8

_PATTERNS = {
    "question": r"[?¿]",
    "explainer": r"(?i)(?:^|[:—–.-] )(?:why|how|what|this is|these|inside|meet)\b|^(?-i:Who)\b"
    r"|\bhere(?:['’]s| is| are)\b|\b(?:what to know|what we know|takeaways|explained|everything)\b"
    r"|^(?:watch|video|photos?|in pictures|analysis|explainer|fact.?check|review|podcast)\b"
    r"|^(?:\d\d?|three|five|ten) (?:\w+ )?(?:things|reasons|ways|facts|questions|moments)\b",
    "garbled": r"\.\.\.|…|Ã.|â€|�|[\U0001f300-\U0001faff]",
    "personal": r"\b(?:I|[Ww]e|[Oo]ur|[Mm]y|[Yy]our?)\b",
    "loud": r"!|\b[A-Z]{6,}\b|\b[A-Z]{3,} [A-Z]{3,} [A-Z]{2,}\b"
    r"|(?i:\b(?:breaks? (?:\w+ )?silence|speaks out|sounds off|opens up|slams|slammed|rips"
    r"|destroys|bombshell|shocking|stunning|shameful|fury)\b)",
    "two parts": r"[:;]| (?:[|•·»~*]|[-–—]{1,2}) ",
    "two sentences": r"\b[a-z]{4,}\. [A-Z]",
    "quotation": r"[‘“\"„«]|(?<!\w)'",
    "figure": r"\d",
    "looks ahead": TITLE_AHEAD.pattern,
    "reaction": r"(?i)\b(?:reacts?|reactions?|tributes?|mourns?|celebrates?|hails?|praises?"
    r"|condemns?|welcomes?|responds?|reflects?|recalls?|remembers?|upsets|angers|fans)\b",
}
_COMPILED = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
_NEXT_CLAUSE = re.compile(r"[,;] | (?:but|after|and (?=will|may|could))\b", re.IGNORECASE)
# A title with one of these marks does not say what happened.
UNFIT = ("question", "explainer", "garbled", "two sentences")


def title_features(witness: Witness) -> dict[str, float]:
    words = len(witness.title.split())
    marks = {
        name: float(bool(pattern.search(witness.title))) for name, pattern in _COMPILED.items()
    }
    return marks | {
        "explainer": marks["explainer"] or _asks(witness),
        "long": max(0, words - LONGEST_WORDS) / 4,
        "short": max(0, SHORTEST_WORDS - words) / 4,
    }


def _asks(witness: Witness) -> bool:
    """Does its last clause open as a question would, in a language other than English?"""
    askers = language_for(witness.report.language).row.askers
    clauses = clauses_of(witness.title) if askers else []
    return any(askers.intersection(words_of(clause)[:1]) for clause in clauses[-1:])


def is_plain(witness: Witness) -> bool:
    unfit = any(_COMPILED[name].search(witness.title) for name in UNFIT)
    return bool(witness.title) and not (unfit or _asks(witness))


def is_aside(witness: Witness) -> bool:
    """Whether its title tells how someone took the news, or asks about it."""
    return not is_plain(witness) or bool(_COMPILED["reaction"].search(witness.title))


def is_preview(witness: Witness, other: Witness) -> bool:
    """Whether it awaits something, and a later one's title no longer does."""
    ahead = TITLE_AHEAD.search
    # "Court blocks tariffs, and refunds may follow" tells what has happened.
    clause = _NEXT_CLAUSE.split(witness.title)[0]
    awaits = ahead(clause) and (ahead(witness.lead) or not witness.lead)
    return witness.hours_after(other) < 0 and bool(awaits) and not ahead(other.title)


def looks_ahead(witness: Witness) -> float:
    """From 0 to 1: whether its title and its lead speak of what is yet to happen."""
    return (bool(TITLE_AHEAD.search(witness.title)) + bool(TITLE_AHEAD.search(witness.lead))) / 2
