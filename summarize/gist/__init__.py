"""A story's gist of noun phrases."""

from summarize.gist.options import Option, Sources, wanted_slots
from summarize.gist.recurring import recurring_gist
from summarize.gist.selection import best_phrases

__all__ = ["Option", "Sources", "best_phrases", "recurring_gist", "wanted_slots"]
