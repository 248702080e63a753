"""The part of a caption that describes the picture (Sable 3.1.3)."""

import re

MOST_CHARACTERS = 420
_WORD = re.compile(r"[^\W\d_]{2,}")
# "FILE -", "In this May 3 photo released by the army,": where the picture is from, not what it has.
_PROVENANCE = re.compile(
    r"^\W*(?:(?:file(?: photo)?|archive|handout)\s*[-\u2013\u2014:]+\s*)?"
    r"(?:in this .{0,60}?\b(?:photo|photograph|image|picture|frame grab)\b"
    r"(?:[^,]|,(?= (?:\d|\w+\.? \d))){0,120},\s+)?",
    re.IGNORECASE,
)
_STOP = re.compile(r"(\w+)[\"\u201d\u2019')]?[.!?][\"\u201d\u2019')]?(?= [A-Z\"\u201c(])")
_POSITION = re.compile(r"(?:, | \()(?:\w+ ){0,2}(?:left|right|cent(?:er|re)|[LRC])[,)]")
_DATE = re.compile(r",? (?:on )?(?:[A-Z][a-z]+day, )?[A-Z][a-z]+\.? \d\d?, \d{4}")
_ABBREVIATIONS = frozenset(
    "adm brig capt cmdr col cpl dr ft gen gov lt maj mr mrs ms mt pfc prof pvt rep reps rev sen "  # noqa: SIM905
    "sens sgt spc st jr sr vs no".split()
)


def tidied(caption: str) -> str:
    text = " ".join(caption[: 2 * MOST_CHARACTERS].split())
    return (_PROVENANCE.sub("", text, count=1) or text)[:MOST_CHARACTERS]


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def says_something(caption: str) -> bool:
    """A file's name, a number or a lone word is no description."""
    return sum(map(bool, map(words, tidied(caption).split()))) >= 2


def first_sentence(caption: str) -> str:
    """The first sentence says what is seen; those after it give the story's background."""
    text = tidied(caption)
    for stop in _STOP.finditer(text):
        if len(stop[1]) > 1 and stop[1].lower() not in _ABBREVIATIONS:
            return text[: stop.end()]
    return text


def positions(sentence: str) -> int:
    """How many people the sentence points out, with "left", "(2nd R)" and the like."""
    return len(_POSITION.findall(sentence))


def without_asides(sentence: str) -> str:
    """Positions and dates mislead the parser, which takes "left" for the verb, and cost it time."""
    return _DATE.sub("", _POSITION.sub("", sentence))
