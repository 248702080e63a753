"""Mentions, and the chains of those that refer to one thing."""

from summarize.coreference.cohesion import Cohesion
from summarize.coreference.grammar import loose_mentions
from summarize.coreference.mentions import (
    KINDS,
    MEN,
    PRONOUNS,
    ROLES,
    WOMEN,
    Mention,
    is_emphatic_caps,
    is_pleonastic_it,
    mentions_of,
)
from summarize.coreference.resolver import GAMMA, Chain, chains, chains_of

__all__ = [
    "GAMMA",
    "KINDS",
    "MEN",
    "PRONOUNS",
    "ROLES",
    "WOMEN",
    "Chain",
    "Cohesion",
    "Mention",
    "chains",
    "chains_of",
    "is_emphatic_caps",
    "is_pleonastic_it",
    "loose_mentions",
    "mentions_of",
]
