"""From a story's reports to a gist and a summary in the sources' own words."""

from summarize.coreference import chains
from summarize.records import Digest, Disagreement, Entity, Figure, Report, Sentence
from summarize.story import digest

__all__ = ["Digest", "Disagreement", "Entity", "Figure", "Report", "Sentence", "chains", "digest"]
