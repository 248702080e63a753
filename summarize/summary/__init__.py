"""Choose the sentences of a story's summary, and their order."""

from summarize.summary.cohesion import Cohesion
from summarize.summary.features import Candidates
from summarize.summary.grammar import loose_mentions
from summarize.summary.novelty import Novelty
from summarize.summary.parsed import ParsedSentences
from summarize.summary.router import route
from summarize.summary.summarizer import WEIGHTS, Summarizer, shipped_rankers
from summarize.summary.support import Support, meaning_features, word_features
from summarize.summary.teasers import Teasers, has_only_teasers

__all__ = [
    "WEIGHTS",
    "Candidates",
    "Cohesion",
    "Novelty",
    "ParsedSentences",
    "Summarizer",
    "Support",
    "Teasers",
    "has_only_teasers",
    "loose_mentions",
    "meaning_features",
    "route",
    "shipped_rankers",
    "word_features",
]
