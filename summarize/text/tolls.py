"""Figures of the dead, the injured and the like: the kind on which outlets most often differ."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from summarize.records import Figure
from summarize.text.deaths import AROUND_A_TOLL, DEATHS, GENERIC_UNITS
from summarize.text.quantities import Quantity, quantities_in
from summarize.text.statements import Statement
from summarize.text.words import word_set

TIME_UNITS = word_set("years months weeks days hours minutes seconds times decades")
_BE = (
    r"(?: (?:have|has|had|were|was|are|is|been|now|also|still|remain|reported|reportedly|confirmed"
    r"|feared|seriously)){0,4}"
)
TOLLS = {
    subject: (re.compile(rf"\b(?:{before}) $", re.I), re.compile(rf"{_BE} (?:{after})\b", re.I))
    for subject, (before, after) in AROUND_A_TOLL.items()
}
# An addition to a toll is no toll.
INCREMENT = re.compile(r"\b(?:(?:further|additional) (?:\w+ ?){1,3}|(?:other|new) deaths)$")
MAGNITUDE = re.compile(r"magnitude(?: of)?[- ](\d\.\d)\b|\b(\d\.\d)[- ]magnitude", re.I)


@dataclass(frozen=True)
class Claim:
    """The figure that one sentence gives for a `subject`, such as "dead"."""

    subject: str
    quantity: Quantity
    statement: Statement

    @property
    def fate(self) -> str:
        """Such as "dead", of "journalists dead"."""
        return self.subject.split()[-1]

    def figure(self) -> Figure:
        text = self.statement.text
        return Figure(text[self.quantity.start : self.quantity.end], text, self.statement.article)


@lru_cache(maxsize=1024)  # State, passage and gist ask of the same sentences.
def tolls_of(statement: Statement) -> tuple[Claim, ...]:
    return tuple(_claims(statement))


def _claims(statement: Statement) -> Iterator[Claim]:
    text = statement.text
    for match in MAGNITUDE.finditer(text):
        value = float(match[1] or match[2])
        yield Claim("magnitude", Quantity(value, "", "magnitude", *match.span()), statement)
    for quantity in quantities_in(text):
        if subject := _subject_of(text, quantity):
            yield Claim(subject, quantity, statement)


def _subject_of(text: str, quantity: Quantity) -> str:
    """What a figure counts, such as "dead" or "journalists dead"; "" if it is no toll."""
    unit = quantity.unit
    if unit in TIME_UNITS or (unit and not unit.isalpha()) or quantity.value % 1:
        return ""
    if re.match(r" (?:(?:of|more|other|from the)\b|from [A-Z]|[A-Z]\.)", text[quantity.end :]):
        return ""
    before = text[max(quantity.start - 160, 0) : quantity.start]
    if INCREMENT.search(before + text[quantity.start : quantity.end]):
        return ""
    subjects = [name for name, (_, after) in TOLLS.items() if after.match(text, quantity.end)]
    subjects = subjects or [name for name, (verb, _) in TOLLS.items() if verb.search(before)]
    if not subjects:
        return "dead" if unit in DEATHS else ""
    return subjects[0] if not unit or unit in GENERIC_UNITS else f"{unit} {subjects[0]}"
