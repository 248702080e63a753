"""Who and where: a story's main chains that have a name."""

from collections import Counter
from collections.abc import Sequence

from summarize.coreference import Chain
from summarize.gist import is_telling
from summarize.mentions import KINDS
from summarize.records import Entity

MOST_ENTITIES = 8


def entities_of(chains: Sequence[Chain], outlets: frozenset[str]) -> tuple[Entity, ...]:
    """Those that the most reports name come first. A name used only once is left out."""
    found = []
    for chain in sorted(chains, key=lambda chain: (-len({m.article for m in chain}), -len(chain))):
        names: Counter[str] = Counter()
        kinds: Counter[str] = Counter()
        for mention in chain:
            if mention.name and is_telling(mention, outlets):
                names[" ".join(mention.name.text.split())] += 1
                # A full name is better evidence of its kind than a bare surname is.
                kinds[KINDS.get(mention.head.ent_type_, "")] += len(mention.name) ** 2
        if len(chain) > 1 and names and (kind := kinds.most_common(1)[0][0]):
            name = max(names, key=lambda name: (" " in name, names[name]))
            found.append(Entity(name, kind, tuple(name for name, _ in names.most_common())))
    return tuple(found[:MOST_ENTITIES])
