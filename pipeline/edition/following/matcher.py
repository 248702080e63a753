"""Tells a name from a word that is spelt like it, and from another's name that contains it."""

import gzip
import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from summarize.text import ENGLISH

COMMON_WORDS = Path(__file__).with_name("common_words.txt.gz")
LEGAL_FORM = re.compile(r",? (?:inc|corp|corporation|ltd|plc|llc|gmbh)\.?$", re.IGNORECASE)
OF_A_PLACE = re.compile(r" (?:Valley|River|County|Street|Road|Avenue|Island|Lake|Creek|Bay)\b")
# What follows the subject of a sentence, and seldom a noun that qualifies another.
ACTS = re.compile(r"'s\b|[,:]| (?:\w+(?:s|ed)|said|will|to|may|can|could|would|and|\w*[A-Z]\w*)\b")
WORD_BEFORE = re.compile(r"(?:^|(\w\W*\s)|\W)([A-Z][a-z]+) $")


def plain(text: str) -> str:
    """Without accents, and with straight apostrophes."""
    if text.isascii():
        return text
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).replace("’", "'")


class NameMatcher:
    def __init__(self, name: str) -> None:
        self._typed = plain(LEGAL_FORM.sub("", name))
        self._words = [word for word in re.split(r"[\s.-]+", self._typed) if word] or ["."]
        between = r"[\s.-]{0,2}(?:(?-i:[A-Z])\.? )?"  # "Sam H. Altman"
        body = between.join(map(re.escape, self._words))
        self._pattern = re.compile(rf"(?<![\w@#/]){body}(?![\w+])", re.IGNORECASE)
        self.last_word = self._words[-1].lower()
        self._is_words = all(map(is_common, self._words))

    def may_be_in(self, text: str) -> bool:
        """A quick look at a `plain` text in lower case."""
        return self.last_word in text

    def naming(self, sentences: Sequence[str]) -> list[int]:
        """Which of one article's sentences name it in full. Each may settle a doubt in another."""
        uses = [
            (row, use)
            for row, sentence in enumerate(sentences)
            for use in self._pattern.finditer(plain(sentence))
        ]
        spelt = [(row, use) for row, use in uses if self._is_spelt_as_a_name(use[0])]
        if self._is_words and len(self._words) == 1 and not self._typed.isupper():
            as_word = re.compile(rf"\b{re.escape(self._typed.lower())}(?:e?s)?\b")
            spelt = _as_names(spelt, is_also_a_word=any(map(as_word.search, sentences)))
        return list(dict.fromkeys(row for row, _ in spelt))

    def shortened(self, sentences: Sequence[str]) -> list[int]:
        """Which use its last word alone, in an article that names it and nobody else so."""
        first, last = self._words[0], self._words[-1]
        if len(self._words) != 2 or is_common(last):
            return []
        pattern = re.compile(rf"(?:([A-Z][a-z]{{3,}}) )?\b(?i:{re.escape(last)})\b")
        uses = [
            (row, use) for row, one in enumerate(sentences) for use in pattern.finditer(plain(one))
        ]
        before = {use[1].lower() for _, use in uses if use[1] and not is_common(use[1])}
        return [] if before - {first.lower()} else list(dict.fromkeys(row for row, _ in uses))

    def _is_spelt_as_a_name(self, text: str) -> bool:
        if not self._is_words:
            return text == self._typed or not text.islower()
        if self._typed.isupper():
            return text.isupper()  # WHO, and not "Who".
        return text[0].isupper() and text[-len(self._words[-1])].isupper()


def is_common(word: str) -> bool:
    return word.lower() in _common_words()


def _as_names(
    uses: Sequence[tuple[int, re.Match[str]]], *, is_also_a_word: bool
) -> list[tuple[int, re.Match[str]]]:
    """Of the capitalised uses of a common word, such as Apple, those that are the name."""
    possible = [(row, use) for row, use in uses if not _is_anothers(use)]
    # An article that introduces Fiona Apple goes on to call her Apple. Row 0 is its title.
    first = next((use for row, use in uses if row), None)
    if first and _follows_a_name(first):
        return []
    sure = [(row, use) for row, use in possible if not _is_capitalised_anyway(use)]
    acting = [(row, use) for row, use in possible if ACTS.match(use.string, use.end())]
    if is_also_a_word:
        return [found for found in possible if sure and (found in sure or found in acting)]
    return possible if sure or acting or len(possible) > 1 else []


def _is_anothers(use: re.Match[str]) -> bool:
    return _follows_a_name(use) or bool(OF_A_PLACE.match(use.string, use.end()))


def _follows_a_name(use: re.Match[str]) -> bool:
    before = WORD_BEFORE.search(use.string[: use.start()][-60:])
    if not before or before[2].lower() in {*ENGLISH.weekdays, *ENGLISH.months}:
        return False
    inside_a_sentence = before[1] and not _is_title_case(use.string)
    return bool(inside_a_sentence) or not is_common(before[2])


def _is_capitalised_anyway(use: re.Match[str]) -> bool:
    opens = re.search(r"""(?:^\W*|[:.!?]\W+|["“‘])$""", use.string[: use.start()][-60:])
    return bool(opens) or _is_title_case(use.string)


def _is_title_case(sentence: str) -> bool:
    return not re.search(r"(?<![\w'-])[a-z]{5,}", sentence) and sentence[-1:] != "."


@cache
def _common_words() -> frozenset[str]:
    return frozenset(gzip.decompress(COMMON_WORDS.read_bytes()).decode().split())
