"""A story's summary: one writer's passage, and what it still lacks."""

from summarize.summary.additions import addition_features, additions_for
from summarize.summary.novelty import Novelty
from summarize.summary.passage import passage_features, passage_from
from summarize.summary.router import PASSAGE, Summarizer, route
from summarize.summary.support import support_features, support_of
from summarize.summary.versions import versions_of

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
