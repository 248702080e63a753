"""What goes into the labellers, and the labels that come out."""

from categorize.records.documents import Document, Embed, counted_text, opening
from categorize.records.labels import KINDS, PARENTS, SHOWN_WORDS, Labels, Reasons, story_labels

__all__ = [
    "KINDS",
    "PARENTS",
    "SHOWN_WORDS",
    "Document",
    "Embed",
    "Labels",
    "Reasons",
    "counted_text",
    "opening",
    "story_labels",
]
