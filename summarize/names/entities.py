"""Who and where: a story's main chains that have a name. The reports vote on each name's kind."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress
from math import fsum
from statistics import fmean
from typing import TYPE_CHECKING

from babel import Locale

from summarize.names.mentions import KINDS, Chain, Mention
from summarize.names.spelling import Spelling, Use, widened
from summarize.ranker import Rankers
from summarize.records import Entity

if TYPE_CHECKING:
    from spacy.tokens import Span

MOST_ENTITIES = 8
# The log odds from which a kind is printed.
SURE = 0.5
# From this vote for a capital before it, a lone word is a piece of a name, as "Strip" is.
PIECE = 0.85
# The ways of using a name for which a report can vote. The model knows what each speaks for.
BEFORE = {
    "in": r"\b(?:in|near|across|(?:north|south|east|west)ern|(?:city|town|state) of) (?:the )?",
    "to": r"\b(?:to|from|of|at|into|between) ",
    "the": r"\b[Tt]he ",
    "a": r"\b(?:[Aa]n?|new|its|his|her) ",
    "office": r"(?:[a-z](?:er|or|ist|ent|ary|man|ey|al|ief|ge)|\bCEO|\bM(?:r|s|rs)\.?),? ",
    "capital": r"[a-z,] [A-Z]\w+ (?:of |and )?",
    "quote": r"[\"“‘]",
}
AFTER = {
    "speaks": r",? (?:said|says|told|wrote|added)\b",
    "acts": r" (?:has|had|will|announced|would|did)\b",
    "who": r", (?:who|an?|the|\d\d)\b",
    "which": r",? (?:which|where)\b",
    "he": r"[^.]*\b(?:he|she|his|her)\b",
    "it": r"[^.]*\b(?:it|its|their)\b",
    "owns": r"'s?\b",
    "staff": r"(?:'s)? (?:spokes|CEO|chief|boss|employee|executive|coach|manager|leader|player)",
    "rule": r"(?:'s)? (?:[Gg]overn|[Pp]resident|[Pp]rime|[Mm]ayor|capital|state|region|[Pp]olice)",
    "capital": r"[ -][A-Z\d]",
    "stop": r"[.,]",
}
ENDS = {cue: re.compile(f"(?:{pattern})$").search for cue, pattern in BEFORE.items()}
STARTS = {cue: re.compile(pattern).match for cue, pattern in AFTER.items()}
SHAPES = {
    "one word": r"^\S+$",
    "two words": r"^\S+ \S+$",
    "capitals": r"^[A-Z.]+$",
    "inner capital": r"[a-z]{2}[A-Z]",
    "digit": r"\d",
    "small word": r" [a-z]+ |,",
    "plural": r"[^su]s$",
    "place word": r"\b(?:Hospital|Airport|City|County|Province|Strip|Islands?|River|Street|Square"
    r"|Hotel|Stadium|Cent(?:er|re)|Valley|Bay|Beach|Zoo|Ocean|Sea|Lake|Mount|North|South|West)\b",
    "body word": r"\b(?:Congress|Senate|House|Parliament|Court|Department|Ministry|Party|Police"
    r"|Council|Board|Inc|Corp|Ltd|Group|Agency|Commi\w+|Office|University|Forces|Administration"
    r"|Studios?|Bank|Union|Association|Service|News)\b",
    "thing word": r"\b(?:Act|Bill|Order|Amendment|Prix|Cup|Series|Eve|Day|Awards?|Prize|War"
    r"|Hurricane|Typhoon|Storm|Program|Show)\b",
}


@dataclass(frozen=True)
class Name:
    """`forms` are the names of one chain, the most used first."""

    text: str
    forms: tuple[str, ...]
    features: dict[str, float]


def entities_of(
    chains: Sequence[Chain], spelling: Spelling, rankers: Rankers
) -> tuple[Entity, ...]:
    found: list[Entity] = []
    for name in names_of(chains, spelling):
        entity = Entity(name.text, kind_of(name, rankers), name.forms)
        if entity.kind and not any(_is_part(entity, other) for other in found):
            found.append(entity)
    return tuple(found[:MOST_ENTITIES])


def kind_of(name: Name, rankers: Rankers) -> str:
    """It is "" for the name of a thing, such as a law or a film, and for a name in doubt."""
    odds, kind = max((rankers[kind].odds(name.features), kind) for kind in set(KINDS.values()))
    return kind if odds > SURE and not name.features.get(f"never used as a {kind}") else ""


def names_of(chains: Sequence[Chain], spelling: Spelling) -> Iterator[Name]:
    """Those that the most reports use come first. A name that few use is left out."""
    ranked: list[tuple[int, int, int, list[Mention], Counter[str]]] = []
    for chain in chains:
        texts = [(m, _whole(m.name, spelling)) for m in chain if m.name]
        texts = [
            (mention, text)
            for mention, text in texts
            if mention.head.ent_type_ == "GPE" or not spelling.is_outlet(text)
            if mention.head.ent_type_ != "DATE" and not (text.islower() or spelling.is_common(text))
            if spelling.uses(text) and not re.search(r"['’]s |-[a-z]+ed$", text)
        ]
        forms = Counter({text: len(spelling.uses(text)) for _, text in texts})
        if any(mention.person for mention, _ in texts):
            surname = max(forms, key=len).rpartition(" ")[2]
            forms[surname] = len(spelling.uses(surname))
        uses = [use for form in forms for use in spelling.uses(form)]
        reports = len({use.report for use in uses})
        if len(uses) > 1 and reports >= max(min(2, spelling.reports // 2), spelling.reports // 5):
            ranked.append((-reports, -len(uses), len(ranked), [m for m, _ in texts], forms))
    for *_, mentions, forms in sorted(ranked)[: 2 * MOST_ENTITIES]:
        name = _fullest(forms)
        features = _features(name, mentions, [*forms], spelling)
        if " " in name or features["capital before"] < PIECE:
            yield Name(name, tuple(form for form, _ in forms.most_common()), features)


def _whole(name: Span, spelling: Spelling) -> str:
    """A person's name goes without a title, however usual."""
    wide = widened(name, spelling)
    return name.doc[name.start if name.root.ent_type_ == "PERSON" else wide.start : wide.end].text


def _fullest(forms: Counter[str]) -> str:
    """A full name beats a short one or an acronym."""
    return max(forms, key=lambda form: (" " in form, not form.isupper(), forms[form], len(form)))


def _features(
    name: str, mentions: Sequence[Mention], forms: Sequence[str], spelling: Spelling
) -> dict[str, float]:
    full_uses, last = spelling.uses(name), name.rpartition(" ")[2]
    uses = [use for form in forms for use in spelling.uses(form)]
    # Each parsed report has one vote, and a full name is better evidence than a bare surname.
    parsed = {m.article: m for m in sorted(mentions, key=lambda m: len(m.name_words))}
    votes = Counter(
        KINDS.get(m.head.ent_type_, "thing") for m in parsed.values() if m.head.ent_type
    )
    _, befores, afters = zip(*uses, strict=True)
    before, after = spelling.attachment(name)
    features = {
        "country": name in _countries(),
        **{f"parsed as {kind}": votes[kind] / len(parsed) for kind in (*KINDS.values(), "thing")},
        **{f"{cue} before": _vote(uses, map(p, befores)) for cue, p in ENDS.items()},
        **{f"{cue} after": _vote(uses, map(p, afters)) for cue, p in STARTS.items()},
        **{shape: bool(re.search(pattern, name)) for shape, pattern in SHAPES.items()},
        "last word alone": 1 - len(full_uses) / max(len(spelling.uses(last)), len(full_uses)),
        "common words": fmean(spelling.is_common(word) for word in name.split()),
        "bound to the word before": before,
        "bound to the word after": after,
    }
    # The parser takes many a company for a place or a person, but the reports do not use it so.
    placed = features["in before"] or features["rule after"] or features["country"]
    human = any(features[cue] for cue in ("office before", "who after", "speaks after", "he after"))
    features["never used as a place"] = not placed
    features["never used as a person"] = not human
    return features


@cache
def _countries() -> frozenset[str]:
    return frozenset(Locale("en").territories.values())


def _vote(uses: Sequence[Use], ballots: Iterable[object]) -> float:
    """Each report that has the name shares one vote among its uses, each of which has a ballot."""
    ayes = Counter(use.report for use in compress(uses, ballots))
    cast = Counter(use.report for use in uses) if ayes else {}
    return (fsum(ayes[report] / cast[report] for report in ayes) / (len(cast) or 1)) ** 0.5


def _is_part(entity: Entity, other: Entity) -> bool:
    words, others = (set(each.name.replace(".", "").split()) for each in (entity, other))
    if "place" in (entity.kind, other.kind):
        return words == others
    return words <= others or others <= words
