"""Titles and teasers as feeds give them: with the publisher's own words, and with no full stop."""

import re

from summarize.text.language import Language
from summarize.text.words import words_of

LONGEST_TEASER = 400
# Feeds that cut a text with no sign of it do so at a round number of characters.
ROUND_LENGTH = 50
JOINED_KICKER = re.compile(r"(?<=\D\D):(?=[^\s/])|(?<=\d):(?=[^\W\d])")
# The first of two kickers. What follows a speaker's colon is longer than a kicker.
RUBRIC = re.compile(r"^[^:„“\"«»]{1,40}: (?=[^:„“\"«»]{1,40}: )")


def without_furniture(text: str, language: Language) -> str:
    """Without a label for subscribers at its start, or a "read more" at its end."""
    if not (own := language.row.furniture):
        return text
    text = re.sub(rf"^(?:{own})(?:[;:]\s*|(?=[A-ZÀ-Þ]))", "", text)
    tail = re.compile(rf"(?<=\s)(?:{own})[\s.…»>]*$").search(text, len(text) - 60)
    return text[: tail.start()].rstrip() if tail else text


def tidy_title(title: str, language: Language) -> str:
    """Also puts back the space after a kicker, as in "Wetter:Es schneit", and keeps only one."""
    if language.is_english:
        return title
    title = without_furniture(title, language)
    title = JOINED_KICKER.sub(lambda m: ":" if title[m.end()].islower() else ": ", title, count=1)
    return RUBRIC.sub("", title)


def lacks_only_its_stop(text: str, language: Language) -> bool:
    """Is this a whole teaser, in a language whose papers set no full stop after one?"""
    return (
        language.row.bare_teasers
        and 0 < len(text) <= LONGEST_TEASER
        and len(text) % ROUND_LENGTH > 0
        and (
            text[-1].isalnum() or text[-1] == "%" or (text[-1] in '”"»)' and text[-2:-1].isalnum())
        )
        and language.function_words.isdisjoint(words_of(text)[-1:] if text[-1].islower() else ())
    )
