"""The heuristics of fuzzy coreference: how far to believe that two mentions name one thing."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from summarize.names import KINDS, Mention
from summarize.records import Embed
from summarize.text import FUNCTION_WORDS, word_set

# How many earlier mentions a heuristic looks at, which keeps the work linear.
WINDOW = 30
PRONOUN_SENTENCES = 3
GOOD_MATCH = 0.7
NEAR_MEANING = 0.55
NEAR_COSINE = 0.6
KIND_NOUNS = {
    "ORG": ("company", "firm", "agency", "group", "organization", "organisation", "band", "club"),
    "GPE": ("country", "city", "nation", "town"),
}
COLLECTIVES = word_set("team group band family government company couple police")


@dataclass(frozen=True)
class Link:
    """Two mentions, by position, and the degree of belief that they corefer."""

    mention: int
    antecedent: int
    degree: float


def word_links(mentions: Sequence[Mention]) -> Iterator[Link]:
    """Each phrase's most believable antecedent among those with the same head."""
    earlier: defaultdict[str, list[int]] = defaultdict(list)
    for index, mention in enumerate(mentions):
        if mention.pronoun:
            continue
        others = earlier[mention.key][-WINDOW:]
        options = [(_belief(mention, mentions[i]), i) for i in others]
        # Of several that fit well, "the bridge" is the last bridge spoken of.
        degree, best = max(
            options, key=lambda pair: (min(pair[0], GOOD_MATCH), pair[1]), default=(0, 0)
        )
        if degree:
            yield Link(index, best, degree)
        earlier[mention.key].append(index)


def name_links(mentions: Sequence[Mention]) -> Iterator[Link]:
    """A name to its first use, and a short name or acronym to one longer name.

    Only one, so that a surname never joins two members of a family.
    """
    first: dict[tuple[str, ...], int] = {}
    uses = Counter(mention.name_words for mention in mentions)
    people = {mention.name_words for mention in mentions if mention.person}
    for index, mention in enumerate(mentions):
        if mention.name_words and first.setdefault(mention.name_words, index) != index:
            yield Link(index, first[mention.name_words], 1.0)
    names_with: defaultdict[str, list[tuple[str, ...]]] = defaultdict(list)
    for name, index in first.items():
        for word in {*name, _initials(mentions[index])}:
            names_with[word].append(name)
    for name, index in first.items():
        options = [
            (
                _name_belief(mentions[index], mentions[first[other]], other in people),
                uses[other],
                first[other],
            )
            for other in names_with[name[-1]][:WINDOW]
            if len(other) > len(name)
        ]
        degree, _, best = max(options, default=(0, 0, 0))
        if degree:
            yield Link(index, best, degree)


def apposition_links(mentions: Sequence[Mention]) -> Iterator[Link]:
    """As in "Ana Ruiz, the mayor". Two names side by side are more often a list or an address."""
    at = {mention.head: index for index, mention in enumerate(mentions)}
    for index, mention in enumerate(mentions):
        other = at.get(mention.head.head)
        if mention.head.dep_ != "appos" or other is None:
            continue
        first = mentions[other]
        if mention.name and first.name:
            bracketed = mention.head.doc[mention.head.i - 1].text == "("
            acronym = bracketed and mention.head.is_upper and not first.person
            yield Link(index, other, 0.85 if acronym else 0.3)
        else:
            description, name = (other, index) if mention.name else (index, other)
            one_person = mentions[name].person and not (mention.plural or first.plural)
            yield Link(description, name, 0.75 if one_person else 0.3)


def pronoun_links(mentions: Sequence[Mention]) -> Iterator[Link]:
    """Each pronoun's most salient recent antecedent that agrees with it."""
    people = {mention.key for mention in mentions if mention.person and mention.name}
    genders = {mention.key: mention.gender for mention in mentions if mention.gender}
    for index, mention in enumerate(mentions):
        if not mention.pronoun:
            continue
        options = []
        for position in range(max(0, index - 2 * WINDOW), index):
            other = mentions[position]
            if other.article == mention.article and _agrees(mention, other, people, genders):
                options.append((_salience(mention, other) - 0.03 * (index - position), position))
        if options:
            _, best = max(options)
            if mention.pronoun in ("he", "she") and mentions[best].name:
                genders.setdefault(mentions[best].key, mention.pronoun)
            same = mentions[best].pronoun == mention.pronoun
            yield Link(index, best, 0.8 if same else 0.6 if mention.pronoun == "it" else 0.7)


def meaning_links(mentions: Sequence[Mention], linked: set[int], embed: Embed) -> Iterator[Link]:
    """For a bare "the blaze" that has no antecedent yet, a recent phrase of near meaning."""

    @cache
    def vector(noun: str) -> np.ndarray:
        return embed([f"the {noun}"])[0]

    for index, mention in enumerate(mentions):
        if index in linked or mention.name or not mention.definite:
            continue
        if len(mention.span) > 2 or mention.span[0].tag_ != "DT" or mention.head.ent_type_:
            continue
        options = []
        for position in range(max(0, index - WINDOW), index):
            other = mentions[position]
            if other.article != mention.article or other.plural != mention.plural:
                continue
            if other.pronoun or other.key == mention.key or _overlap(mention, other):
                continue
            if other.name:
                if mention.head.lower_ in KIND_NOUNS.get(other.head.ent_type_, ()):
                    options.append((NEAR_MEANING, position))
            elif other.head.dep_ in ("nsubj", "nsubjpass", "dobj"):
                cosine = float(vector(mention.head.lower_) @ vector(other.head.lower_))
                if cosine >= NEAR_COSINE:
                    options.append((min(NEAR_MEANING, cosine - 0.25), position))
        if options:
            degree, best = max(options)
            yield Link(index, best, degree)


def _belief(mention: Mention, other: Mention) -> float:
    if mention.name or _overlap(mention, other):
        return 0.0
    if mention.plural != other.plural:
        return 0.0
    # A second "a new dam" in one report is another dam. In two reports it may be the same.
    across_reports = mention.modifiers and mention.article != other.article
    if mention.span.text.lower() == other.span.text.lower():
        return 0.9 if mention.definite else 0.55 if across_reports else 0.45
    owners = mention.span[0], other.span[0]
    if all(owner.tag_ == "PRP$" for owner in owners) and owners[0].lower_ != owners[1].lower_:
        return 0.3
    if not mention.modifiers <= other.modifiers | _later_words(other):
        return 0.45 if mention.modifiers & other.modifiers else 0.2
    if mention.definite:
        if _later_words(mention) <= _later_words(other):
            return GOOD_MATCH
        return 0.45 if _later_words(other) else 0.55
    return 0.55 if across_reports else 0.35


def _name_belief(short: Mention, long: Mention, is_person: bool) -> float:
    if short.name_words == (_initials(long),) and short.head.text.isupper():
        return 0.85
    if short.head.ent_type_ == "DATE":
        return 0.2
    if not set(short.name_words) <= set(long.name_words):
        return 0.2 if short.key == long.key else 0.0
    if is_person and short.key == long.key:
        return 0.85
    if is_person and (len(long.name_words) == 2 or short.person):
        return 0.75
    # "Mexico" is not "New Mexico", nor "Texas" the "Texas Senate".
    if KINDS.get(short.head.ent_type_) == "place":
        return 0.3
    return 0.6 if short.key == long.key else 0.4


def _initials(mention: Mention) -> str:
    words = [word for word in mention.name_words if word not in FUNCTION_WORDS]
    if len(words) < 2 or mention.person:
        return ""
    return "".join(word[0] for word in words)


def _later_words(mention: Mention) -> set[str]:
    after = mention.head.doc[mention.core.end : mention.span.end]
    return {token.lower_ for token in after if token.pos_ in ("NOUN", "PROPN", "NUM")}


def _overlap(one: Mention, other: Mention) -> bool:
    apart = one.span.end <= other.span.start or other.span.end <= one.span.start
    return one.span.doc is other.span.doc and not apart


def _agrees(pronoun: Mention, other: Mention, people: set[str], genders: dict[str, str]) -> bool:
    family = pronoun.pronoun
    if family in ("i", "we", "you"):
        return other.pronoun == family
    max_distance = PRONOUN_SENTENCES if family in ("he", "she") else 1
    if pronoun.sentence - other.sentence > max_distance or _are_coarguments(pronoun, other):
        return False
    if other.pronoun:
        return other.pronoun == family
    if _overlap(pronoun, other) and pronoun.head.dep_ != "poss":
        return False
    if other.head.ent_type_ in ("DATE", "TIME") or other.head.dep_ in ("compound", "appos"):
        return False
    if family == "they":
        listed = any(child.dep_ == "conj" for child in other.head.rights)
        return other.plural or listed or other.head.lemma_ in COLLECTIVES
    earlier = pronoun.sentence != other.sentence
    if family == "it" and earlier and not other.head.dep_.startswith("nsubj"):
        return False
    person = other.person or other.key in people
    if other.plural or family == "it":
        return not other.plural and not person
    return person and genders.get(other.key, family) == family


def _are_coarguments(pronoun: Mention, other: Mention) -> bool:
    """In "Ruiz thanked her", "her" is someone else."""
    return (
        pronoun.head.dep_ == "dobj"
        and other.head.head == pronoun.head.head
        and not pronoun.head.lower_.endswith(("self", "selves"))
    )


def _salience(pronoun: Mention, other: Mention) -> float:
    role = {"nsubj": 2.0, "nsubjpass": 2.0, "dobj": 0.7, "poss": 0.7}.get(other.head.dep_, 0.0)
    distance = 1.2 * (pronoun.sentence - other.sentence)
    return role + bool(other.pronoun) + 0.3 * bool(other.name) - distance
