"""Which countries a text speaks of, by the places, peoples and institutions that it names."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

GAZETTEER = Path(__file__).with_name("gazetteer.tsv.gz")
LONGEST_NAME = 3
# A mention this many words in counts half as much as one in the first word.
HALF_WEIGHT_AT = 60
# What a country counts for, in settling a shared name, when nothing else in the text is there.
UNSUPPORTED = 0.15
NO_COUNTRY = "ZZ"  # Of a continent or the United Nations.

# How far a name stands for each country. A name that often means no place adds up to less than 1.
Shares = Mapping[str, float]


@dataclass(frozen=True)
class PlaceMention:
    name: str
    shares: Shares
    weight: float


def name_words(text: str) -> list[str]:
    # Case is kept: it tells US from us, and Turkey from turkey. A currency locates a story too.
    return re.findall(r"[^\W\d_]+|[£₹]", text)


class Gazetteer:
    """`names` are words joined by spaces. One with a dot is the domain of an outlet."""

    def __init__(self, names: Mapping[str, Shares]) -> None:
        self.names = names
        self._first_words = frozenset(name.partition(" ")[0] for name in names)

    @classmethod
    def read(cls, path: Path) -> Self:
        @cache  # Most names have the same shares as many others.
        def shares(fields: str) -> Shares:
            return {field[:2]: int(field[2:]) / 100 for field in fields.split()}

        lines = gzip.decompress(path.read_bytes()).decode().split("\n")
        rows = (line.partition("\t") for line in lines)
        return cls({name: shares(fields) for name, _, fields in rows})

    def write(self, path: Path) -> None:
        lines = (
            "\t".join([name, *(f"{code}{100 * share:.0f}" for code, share in shares.items())])
            for name, shares in sorted(self.names.items())
        )
        path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))

    def mentions(self, text: str) -> list[PlaceMention]:
        """A name that countries share leans to the one that the text's other names point at."""
        found = list(self._found(text))
        support = by_country(found)
        return [
            _settled(mention, support, sum(m.weight for m in found if m.name == mention.name))
            if len(mention.shares) > 1
            else mention
            for mention in found
        ]

    def _found(self, text: str) -> Iterator[PlaceMention]:
        # A dateline is in capitals.
        words = [w.title() if w.isupper() and len(w) > 4 else w for w in name_words(text)]
        end = 0
        for at in [at for at, word in enumerate(words) if word in self._first_words]:
            # The longest name wins, so New Mexico is not Mexico.
            for length in range(LONGEST_NAME, 0, -1) if at >= end else ():
                if shares := self.names.get(name := " ".join(words[at : at + length])):
                    yield PlaceMention(name, shares, HALF_WEIGHT_AT / (HALF_WEIGHT_AT + at))
                    end = at + length
                    break


@cache
def shipped_gazetteer() -> Gazetteer:
    return Gazetteer.read(GAZETTEER)


def by_country(mentions: Sequence[PlaceMention]) -> dict[str, float]:
    totals: dict[str, float] = defaultdict(float)
    for mention in mentions:
        for country, share in mention.shares.items():
            totals[country] += share * mention.weight
    return totals


def place_evidence(texts: Sequence[str], home: str = "US") -> np.ndarray:
    """A row for each text: mentions at home and abroad, damped, and the lead of home over both."""
    totals = (by_country(shipped_gazetteer().mentions(text)) for text in texts)
    counts = np.array(
        [(named[home], sum(named.values()) - named[home]) for named in totals]
    ).reshape(-1, 2)
    lead = (counts[:, 0] - counts[:, 1]) / (counts.sum(axis=1) + 0.5)
    return np.column_stack([np.log1p(counts), lead])


def place_names(text: str, home: str, *, at_home: bool) -> list[str]:
    """The names that speak for home, or for abroad, each once."""
    mentions = shipped_gazetteer().mentions(text)
    sides = {m.name: 2 * m.shares.get(home, 0) > sum(m.shares.values()) for m in mentions}
    return [name for name, side in sides.items() if side == at_home]


def _settled(mention: PlaceMention, support: Shares, name_weight: float) -> PlaceMention:
    odds = {
        country: share * (UNSUPPORTED + support[country] - share * name_weight)
        for country, share in mention.shares.items()
    }
    scale = sum(mention.shares.values()) / sum(odds.values())
    return PlaceMention(mention.name, {c: odd * scale for c, odd in odds.items()}, mention.weight)
