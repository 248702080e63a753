"""What a topic wants its gist to tell: the future work of Khalifé (2004)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from summarize.coreference import KINDS
from summarize.text import quantities_in, toll_subject

if TYPE_CHECKING:
    from spacy.tokens import Span

# The first label that a story has decides.
WANTED = {
    "disaster": ("place", "toll"),
    "struggle": ("place", "toll"),
    "sports": ("organization", "person", "result"),
    "business": ("organization", "sum"),
    "people": ("person",),
    "crime": ("person", "place"),
}
RESULT = re.compile(r"\b\d{1,3}[-–]\d{1,3}\b|\b(?:win|victory|defeat|loss|draw|knockout|title)\b")


def wanted_roles(topics: Sequence[str], event: str) -> frozenset[str]:
    labels = {*topics, event}
    return frozenset(next((roles for label, roles in WANTED.items() if label in labels), ()))


def roles_of(span: Span) -> frozenset[str]:
    roles = {KINDS[token.ent_type_] for token in span if token.ent_type_ in KINDS}
    if RESULT.search(span.text):
        roles.add("result")
    if any(token.like_num for token in span):
        sentence = span.doc.text
        for quantity in quantities_in(sentence):
            if span.start_char < quantity.end <= span.end_char:
                if toll_subject(sentence, quantity):
                    roles.add("toll")
                elif quantity.unit in tuple("$£€₹"):
                    roles.add("sum")
    return frozenset(roles)
