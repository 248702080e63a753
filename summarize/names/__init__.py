"""Names: where a text has them, how the reports write them, and what kind of thing each names."""

from summarize.names.capitals import (
    inner_name_stems,
    listed_names,
    name_stems,
    names_in,
    places_in,
    short_names,
)
from summarize.names.entities import Name, entities_of, kind_of, names_of
from summarize.names.leading import name_words, story_names
from summarize.names.mentions import KINDS, ROLES, Chain, Mention, introduction_of, mentions_of
from summarize.names.spelling import Spelling, widened
from summarize.names.unparsed import unparsed_phrases

__all__ = [
    "KINDS",
    "ROLES",
    "Chain",
    "Mention",
    "Name",
    "Spelling",
    "entities_of",
    "inner_name_stems",
    "introduction_of",
    "kind_of",
    "listed_names",
    "mentions_of",
    "name_stems",
    "name_words",
    "names_in",
    "names_of",
    "places_in",
    "short_names",
    "story_names",
    "unparsed_phrases",
    "widened",
]
