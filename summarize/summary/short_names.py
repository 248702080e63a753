"""Which words of a sentence are short for a name, and which give a name in full."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from summarize.text import FUNCTION_WORDS, WEEKDAYS, Agreement, terms, word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

CHARACTERS = 20_000
COURTESY = word_set("mr mrs ms miss dr sir")


class ShortNames:
    """The parser often mistakes a lone name, so the full names of all the `docs` are consulted."""

    def __init__(self, agreement: Agreement, docs: Iterable[Doc]) -> None:
        self._agreement = agreement
        self._text = agreement.text[:CHARACTERS]
        people = (entity for doc in docs for entity in doc.ents if entity.label_ == "PERSON")
        names = [[t.text for t in person if t.is_alpha] for person in people if " " in person.text]
        self._surnames = {
            words[0]: words[-1]
            for words in names
            if len(words) > 1 and not any(map(self._is_place, words))
        }
        self._people = {*self._surnames, *self._surnames.values()}

    def is_short(self, token: Token, before: str) -> bool:
        """Is this one word for a longer name? `before` is its report, up to its sentence."""
        known = token.text in self._people
        if not ((known or token.pos_ in ("PROPN", "NOUN")) and _is_name_word(token.text)):
            return False
        if token.is_upper:
            return f"({token.text})" in before
        if token.text.endswith("s") and token.text[:-1] in self._people:  # "the Smiths"
            return token.i > 0 and token.nbor(-1).lower_ == "the"
        if not (name := _lone_name(token)):
            return False
        if known or (before and self._is_stranger(token)):
            return True
        # The report may have given a person's name only in its title or a caption.
        person = token.ent_type_ == "PERSON"
        text = f"{before}\n{self._text}" if person else before
        first = re.search(rf"\b{re.escape(name)}\b(?: ([A-Z]\w+))?", text)
        if not first or token.ent_type_ in ("DATE", "NORP"):
            return False
        previous = text[max(first.start() - 30, 0) : first.start()].rpartition("\n")[2].split()
        longer = bool(previous) and _is_name_word(previous[-1]) and previous[-1][-1] not in ",:"
        if person:
            return longer or bool(first[1])
        placed = f" in {name}" in text or f" the {name}" in text
        return longer and previous[-1].isalpha() and not placed

    def is_familiar(self, token: Token) -> bool:
        """As a tabloid's "Ana", where the reports say "Ruiz"."""
        surname = self._surnames.get(token.text, token.text)
        return self._text.count(surname) > self._text.count(token.text)

    def _is_place(self, word: str) -> bool:
        return bool(re.search(rf" in {re.escape(word)}\b(?!['’])", self._text))

    def _is_stranger(self, token: Token) -> bool:
        """One word for a person, a subject or a source that no headline names."""
        if token.pos_ != "PROPN" or token.n_lefts:
            return False
        if any(term in self._agreement.in_titles for term in terms(token.text)):
            return False
        cited = token.i > 1 and token.doc[token.i - 2].lower_ == "according"
        if token.ent_type_ == "GPE":
            return token.dep_.startswith("nsubj") and not self._is_place(token.text)
        speaks = token.dep_ == "nsubj" and token.head.lemma_ in ("say", "tell", "write")
        paired = token.dep_ == "conj" and token.head.text in self._people
        return token.ent_type_ == "PERSON" or cited or speaks or paired


def ends_full_name(token: Token) -> bool:
    """The "Ruiz" of "Ana Ruiz", or the acronym in "Port Authority (PA)"."""
    doc, at = token.doc, token.i
    if at == 0 or at + 1 == len(doc):
        return False
    if token.is_upper and doc[at - 1].text == "(" and doc[at + 1].text == ")":
        return True
    if token.ent_type_ == "PERSON":
        name = next(entity for entity in doc.ents if entity.start <= at < entity.end)
        return " " in doc[name.start : at + 1].text and doc[at + 1].ent_iob_ != "I"
    initial = re.fullmatch(r"[A-Z]\.", doc[at - 1].text)
    return bool(initial) and token.pos_ == "PROPN"


def _lone_name(token: Token) -> str:
    """The word, with any that are hyphenated before it; "" if it is a part of a longer phrase."""
    doc, start = token.doc, token.i
    while start > 1 and doc[start - 1].text == "-" and not doc[start - 1].whitespace_:
        start -= 2
    beside = [*doc[max(start - 1, 0) : start], *doc[token.i + 1 : token.i + 2]]
    if any(other.pos_ == "PROPN" and _is_name_word(other.text) for other in beside):
        return ""
    if token.dep_ == "compound" or (start and doc[start - 1].lower_ == "the"):
        return ""
    return doc[start : token.i + 1].text


def _is_name_word(text: str) -> bool:
    word = text.lower().rstrip(".")
    return text[0].isupper() and not (word in FUNCTION_WORDS or word in WEEKDAYS | COURTESY)
