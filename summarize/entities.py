"""Who and where: a story's main chains that have a name."""

import re
from collections import Counter
from collections.abc import Sequence

from summarize.coreference import Chain
from summarize.gist import is_telling
from summarize.mentions import KINDS
from summarize.records import Entity

MOST_ENTITIES = 8
# The parser takes laws and events for organizations.
NOT_A_BODY = re.compile(r"\b(?:Act|Bill|Order|Regulation|Amendment|Prix|Cup|Eve|Day)$")


def entities_of(chains: Sequence[Chain], outlets: frozenset[str]) -> tuple[Entity, ...]:
    """Those that the most reports name come first. A name used only once is left out."""
    found: list[Entity] = []
    for chain in sorted(chains, key=lambda chain: (-len({m.article for m in chain}), -len(chain))):
        names: Counter[str] = Counter()
        kinds: Counter[str] = Counter()
        for mention in chain:
            if mention.name and is_telling(mention, outlets):
                names[" ".join(mention.name.text.split())] += 1
                # A full name is better evidence of its kind than a bare surname is.
                kinds[KINDS.get(mention.head.ent_type_, "")] += len(mention.name) ** 2
                kinds["place"] += 3 * (mention.head.head.lower_ in ("in", "near"))
        if len(chain) < 2 or not names or not (kind := kinds.most_common(1)[0][0]):
            continue
        name = max(names, key=lambda name: _fitness(name, kind, names))
        fragment = kind != "place" and any(_nested(name, other) for other in found)
        if not fragment and not NOT_A_BODY.search(name):
            found.append(Entity(name, kind, tuple(name for name, _ in names.most_common())))
    return tuple(found[:MOST_ENTITIES])


def _nested(name: str, other: Entity) -> bool:
    words, others = set(name.split()), set(other.name.split())
    return other.kind != "place" and (words <= others or others <= words)


def _fitness(name: str, kind: str, names: Counter[str]) -> tuple[bool, int]:
    """A full name beats a short one; a person's first name is worth some rarity."""
    words = len(name.split())
    if kind == "place":
        return not name.isupper(), names[name]
    return words > 1, names[name] * (min(words, 3) ** 2 if kind == "person" else 1)
