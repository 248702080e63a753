"""A story's gist of noun phrases, and its people, organizations and places."""

from summarize.gist.entities import Name, entities_of, kind_of, names_of
from summarize.gist.options import Option, options_of
from summarize.gist.recurring import recurring_gist
from summarize.gist.selection import best_phrases, gist_of
from summarize.gist.slots import wanted_slots
from summarize.gist.sources import Sources
from summarize.gist.weights import WEIGHTS, columns

__all__ = [
    "WEIGHTS",
    "Name",
    "Option",
    "Sources",
    "best_phrases",
    "columns",
    "entities_of",
    "gist_of",
    "kind_of",
    "names_of",
    "options_of",
    "recurring_gist",
    "wanted_slots",
]
