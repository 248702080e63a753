"""From an article's words and embedding to its section, topics and event class."""

from categorize.documents import Document
from categorize.labeller import Labeller
from categorize.labels import EVENTS, SECTIONS, TOPICS, Labels

__all__ = ["EVENTS", "SECTIONS", "TOPICS", "Document", "Labeller", "Labels"]
