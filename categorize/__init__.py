"""From an article's words and embedding to its section, topics and event class."""

from categorize.documents import Document, opening
from categorize.labeller import Labeller
from categorize.labels import EVENTS, SECTIONS, TOPICS, Labels, labels_from, story_labels
from categorize.prefix import gist_prefix

__all__ = [
    "EVENTS",
    "SECTIONS",
    "TOPICS",
    "Document",
    "Labeller",
    "Labels",
    "gist_prefix",
    "labels_from",
    "opening",
    "story_labels",
]
