"""How much a text speaks of the United States, and how much of other countries."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

GAZETTEER = Path(__file__).with_name("places.txt")
LONGEST_NAME = 3
# A mention this many words in counts half as much as one in the first word.
HALF_WEIGHT_AT = 60


def place_evidence(texts: Sequence[str]) -> np.ndarray:
    """A row for each text: mentions at home and abroad, damped, and the lead of home over both."""
    counts = np.array([_mentions(text) for text in texts]).reshape(-1, 2)
    lead = (counts[:, 0] - counts[:, 1]) / (counts.sum(axis=1) + 0.5)
    return np.column_stack([np.log1p(counts), lead])


def place_names(text: str) -> Iterator[tuple[str, str, float]]:
    """Each name in the text, its side (home, abroad or neither) and its weight."""
    names, words = _gazetteer(), _words(text)
    at = 0
    while at < len(words):
        length = 1
        if words[at] in _first_words():
            # The longest name wins, so New Mexico is not Mexico.
            for length in range(LONGEST_NAME, 0, -1):
                name = tuple(words[at : at + length])
                if side := names.get(name):
                    yield " ".join(name), side, HALF_WEIGHT_AT / (HALF_WEIGHT_AT + at)
                    break
        at += length


def _mentions(text: str) -> tuple[float, float]:
    totals = {"home": 0.0, "abroad": 0.0, "neither": 0.0}
    for _, side, weight in place_names(text):
        totals[side] += weight
    return totals["home"], totals["abroad"]


@cache
def _first_words() -> frozenset[str]:
    return frozenset(name[0] for name in _gazetteer())


def _words(text: str) -> list[str]:
    # Case is kept: it tells US from us, and Turkey from turkey.
    return re.findall(r"[^\W\d_]+", text)


@cache
def _gazetteer() -> dict[tuple[str, ...], str]:
    names = {}
    for line in GAZETTEER.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            side = line.strip("[]")
        elif line and not line.startswith("#"):
            for name in line.rstrip(",").split(", "):
                for spelling in (name, name.upper(), f"{name}s"):
                    names[tuple(_words(spelling))] = side
    return names
