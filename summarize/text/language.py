"""What is known of a language, behind one record. English also has patterns in other modules.

Stems come from Snowball, stop words and abbreviations from spaCy, and the words for numbers and
dates from CLDR. The table holds only what no library has.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from Stemmer import Stemmer

from summarize.text.language_table import ENGLISH_WORDS, ROWS, LanguageRow

SPELLED_NUMBERS = range(2, 13)


@dataclass(frozen=True, eq=False)
class Language:
    """Get one from `language_for`. What the libraries lack for a language is left empty."""

    code: str
    row: LanguageRow

    @property
    def is_english(self) -> bool:
        """Only English has roles, figures in dispute, and rules that read a parse."""
        return self.code == "en"

    @property
    def is_supported(self) -> bool:
        return self.code in ROWS

    def stem(self, word: str) -> str:
        try:
            # A Stemmer must not be shared between threads, and is cheap to make.
            return Stemmer(self.code, maxCacheSize=0).stemWord(word)
        except KeyError:
            return word

    @cached_property
    def function_words(self) -> frozenset[str]:
        if self.is_english:
            return frozenset(ENGLISH_WORDS["function_words"].split())
        # Words are cut at an apostrophe, so "l'" must stand as "l".
        listed = (word.lower().rstrip("'’") for word in self._spacy.stop_words)
        return frozenset(listed).difference(self.numbers)

    @cached_property
    def abbreviations(self) -> frozenset[str]:
        """In their own letter case, and without the last full stop."""
        listed = (word[:-1] for word in self._spacy.tokenizer_exceptions if word.endswith("."))
        return frozenset(listed) | self.row.abbreviations

    @cached_property
    def numbers(self) -> dict[str, str]:
        """From the word for each small number to its digits."""
        if self.is_english:
            words = ENGLISH_WORDS["numbers"].split()
            return dict(zip(words, map(str, SPELLED_NUMBERS), strict=True))
        from unicode_rbnf import RbnfEngine

        if self.code not in RbnfEngine.get_supported_languages():
            return {}
        engine = RbnfEngine.for_language(self.code)
        return {engine.format_number(n).text.lower(): str(n) for n in SPELLED_NUMBERS}

    @cached_property
    def weekdays(self) -> frozenset[str]:
        return self._names("days")

    @cached_property
    def months(self) -> frozenset[str]:
        return self._names("months")

    def _names(self, unit: str) -> frozenset[str]:
        from babel import Locale, localedata

        if not localedata.exists(self.code):
            return frozenset()
        names = getattr(Locale(self.code), unit)["format"]["wide"]
        return frozenset(name.lower() for name in names.values())

    @cached_property
    def _spacy(self) -> Any:
        from spacy.util import get_lang_class

        try:
            return get_lang_class(self.code).Defaults
        except ImportError:
            return get_lang_class("xx").Defaults


@cache
def language_for(code: str) -> Language:
    """The language with this ISO 639-1 code. No code means English."""
    return Language(code, ROWS.get(code, LanguageRow())) if code else language_for("en")


ENGLISH = language_for("en")
