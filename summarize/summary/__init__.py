"""Choose the sentences of a story's summary, and their order."""

from summarize.summary.novelty import Novelty
from summarize.summary.paragraph import summary_of
from summarize.summary.parsed import ParsedSentences
from summarize.summary.router import route

__all__ = ["Novelty", "ParsedSentences", "route", "summary_of"]
