"""How a title is worded. The marks hold in any language, and the words in English."""

import re

from pipeline.stories.state.accounts import Account
from pipeline.stories.titles import SEPARATOR

LONGEST_WORDS, SHORTEST_WORDS = 14, 8

_AHEAD = (
    r"(?i)\b(?:will|could|may|might|(?:set|due|poised|expected|likely|about) to|ahead of|awaits?"
    r"|prepares?|braces?|looms?|nears?|preview|on (?:the )?eve of|to be \w+ed)\b"
)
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
    "two parts": rf"[:;]|{SEPARATOR.pattern}",
    "two sentences": r"\b[a-z]{4,}\. [A-Z]",
    "quotation": r"[‘“\"„«]|(?<!\w)'",
    "figure": r"\d",
    "looks ahead": _AHEAD,
    "reaction": r"(?i)\b(?:reacts?|reactions?|tributes?|mourns?|celebrates?|hails?|praises?"
    r"|condemns?|welcomes?|responds?|reflects?|recalls?|remembers?|upsets|angers|fans)\b",
}
_COMPILED = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
_NEXT_CLAUSE = re.compile(r"[,;] | (?:but|after|and (?=will|may|could))\b", re.IGNORECASE)
# A title with one of these marks does not say what happened.
UNFIT = ("question", "explainer", "garbled", "two sentences")


def wording_features(account: Account) -> dict[str, float]:
    words = len(account.title.split())
    marks = {name: float(bool(own.search(account.title))) for name, own in _COMPILED.items()}
    return marks | {
        "long": max(0, words - LONGEST_WORDS) / 4,
        "short": max(0, SHORTEST_WORDS - words) / 4,
    }


def is_plain(account: Account) -> bool:
    return bool(account.article.title) and not any(
        _COMPILED[name].search(account.title) for name in UNFIT
    )


def is_aside(account: Account) -> bool:
    """Whether its title tells how someone took the news, or asks about it."""
    return not is_plain(account) or bool(_COMPILED["reaction"].search(account.title))


def is_preview(account: Account, other: Account) -> bool:
    """Whether it awaits something, and a later one's title no longer does."""
    ahead = _COMPILED["looks ahead"].search
    # "Court blocks tariffs, and refunds may follow" tells what has happened.
    clause = _NEXT_CLAUSE.split(account.title)[0]
    awaits = ahead(clause) and (ahead(account.lead) or not account.lead)
    return account.hours_after(other) < 0 and bool(awaits) and not ahead(other.title)


def looks_ahead(account: Account) -> float:
    """From 0 to 1: whether its title and its lead speak of what is yet to happen."""
    ahead = _COMPILED["looks ahead"]
    return (bool(ahead.search(account.title)) + bool(ahead.search(account.lead))) / 2
