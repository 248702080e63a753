"""From an article's words and embedding to its section, topics and event class."""

from categorize.articles.labeller import Labeller
from categorize.records.documents import Document
from categorize.records.labels import EVENTS, SECTIONS, TOPICS, Labels

__all__ = ["EVENTS", "SECTIONS", "TOPICS", "Document", "Labeller", "Labels"]
