"""A story's gist of noun phrases, and its people, organizations and places."""

from summarize.gist.entities import Name, entities_of, kind_of, names_of
from summarize.gist.options import Option
from summarize.gist.recurring import recurring_gist
from summarize.gist.selection import best_phrases
from summarize.gist.slots import wanted_slots
from summarize.gist.sources import Sources

__all__ = [
    "Name",
    "Option",
    "Sources",
    "best_phrases",
    "entities_of",
    "kind_of",
    "names_of",
    "recurring_gist",
    "wanted_slots",
]
