"""Fuzzy coreference (Khalifé 2004, section 1.1): chains are the links believed at least γ."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from summarize.coreference.links import (
    NEAR_MEANING,
    apposition_links,
    meaning_links,
    name_links,
    pronoun_links,
    word_links,
)
from summarize.names import Chain, Mention, mentions_of
from summarize.records import Embed

if TYPE_CHECKING:
    from spacy.tokens import Doc

GAMMA = 0.5


def chains(doc: Doc, embed: Embed, gamma: float = GAMMA) -> list[list[tuple[int, int]]]:
    """The chains of two or more mentions, as character spans. A higher γ only ever splits them."""
    found = [
        sorted(
            {
                (m.span.start_char, m.span.end_char)
                for m in chain
                if not _is_apposition_or_predicate(m)
            }
        )
        for chain in chains_of(mentions_of(doc), embed, gamma)
    ]
    return [chain for chain in found if len(chain) > 1]


def chains_of(mentions: Sequence[Mention], embed: Embed, gamma: float) -> list[Chain]:
    """Every chain, singletons too, of mentions that come article by article in reading order."""
    if not 0 <= gamma <= 1:
        raise ValueError(f"gamma must be between 0 and 1, not {gamma}")
    links = [
        *name_links(mentions),
        *word_links(mentions),
        *apposition_links(mentions),
        *pronoun_links(mentions),
    ]
    if gamma <= NEAR_MEANING:  # Meaning links are never stronger, so skip embedding above it.
        linked = {link.mention for link in links if link.degree > NEAR_MEANING}
        links += meaning_links(mentions, linked, embed)

    parents = list(range(len(mentions)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    # A description keeps only its best link, so that it cannot join two different names.
    ranked = sorted(links, key=lambda link: link.degree)
    best = {link.mention: link for link in ranked}
    for link in links:
        if link.degree >= gamma and (mentions[link.mention].name or link is best[link.mention]):
            parents[root(link.mention)] = root(link.antecedent)
    groups: defaultdict[int, Chain] = defaultdict(list)
    for index, mention in enumerate(mentions):
        groups[root(index)].append(mention)
    return list(groups.values())


def _is_apposition_or_predicate(mention: Mention) -> bool:
    """An apposition is part of the phrase before it, and a predicate only describes."""
    head = mention.head
    listed = mention.name and head.head.pos_ == "PROPN"  # As "Ohio" is in "Dayton, Ohio".
    return head.dep_ == "attr" or (head.dep_ == "appos" and not listed)
