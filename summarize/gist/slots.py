"""What a topic wants its gist to tell: the future work of Khalifé (2004)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from summarize.coreference import KINDS
from summarize.text import Statement, tolls_of

if TYPE_CHECKING:
    from spacy.tokens import Span

# The first label that a story has decides.
WANTED = {
    "disaster": ("place", "toll"),
    "struggle": ("place", "toll"),
    "sports": ("organization", "person"),
    "business": ("organization", "sum"),
    "people": ("person",),
    "crime": ("person", "place"),
}


def wanted_slots(topics: Sequence[str], event: str) -> frozenset[str]:
    labels = {*topics, event}
    return frozenset(next((slots for label, slots in WANTED.items() if label in labels), ()))


def slots_of(span: Span) -> frozenset[str]:
    slots = {KINDS[token.ent_type_] for token in span if token.ent_type_ in KINDS}
    if any(token.is_currency for token in span):
        slots.add("sum")
    if any(token.like_num for token in span) and any(
        claim.subject.endswith("dead") and span.start_char < claim.quantity.end <= span.end_char
        for claim in tolls_of(Statement.of(span.doc.text))
    ):
        slots.add("toll")
    return frozenset(slots)
