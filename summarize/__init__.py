"""From a story's reports to a gist and a summary in the sources' own words."""

from summarize.coreference import GAMMA, chains
from summarize.records import Digest, Disagreement, Entity, Figure, Report, Sentence
from summarize.story import digest

# A cache key: raise it whenever the same reports would give another result.
VERSION = 6

__all__ = [
    "GAMMA",
    "VERSION",
    "Digest",
    "Disagreement",
    "Entity",
    "Figure",
    "Report",
    "Sentence",
    "chains",
    "digest",
]
