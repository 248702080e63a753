"""A story's summary: one writer's passage, and what it still lacks."""

from summarize.summary.additions import addition_features, additions_for
from summarize.summary.marks import Novelty, support_features, support_of
from summarize.summary.passage import passage_features, passage_from, versions_of
from summarize.summary.router import PASSAGE, Summarizer, route

__all__ = [
    "PASSAGE",
    "Novelty",
    "Summarizer",
    "addition_features",
    "additions_for",
    "passage_features",
    "passage_from",
    "route",
    "support_features",
    "support_of",
    "versions_of",
]
