"""From parsed articles to a gist and a summary in the sources' own words."""

from summarize.coreference import GAMMA, chains
from summarize.leads import excerpts
from summarize.records import Digest, Entity, Report, Sentence
from summarize.story import digest

# A cache key: raise it whenever the same reports would give another result.
VERSION = 2

__all__ = [
    "GAMMA",
    "VERSION",
    "Digest",
    "Entity",
    "Report",
    "Sentence",
    "chains",
    "digest",
    "excerpts",
]
