"""How much a text speaks of the United States, and how much of other countries."""

import re
from collections.abc import Sequence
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


def _mentions(text: str) -> tuple[float, float]:
    names, words = _gazetteer(), _words(text)
    totals = {"home": 0.0, "abroad": 0.0, "neither": 0.0}
    at = 0
    while at < len(words):
        # The longest name wins, so New Mexico is not Mexico.
        for length in range(LONGEST_NAME, 0, -1):
            if side := names.get(tuple(words[at : at + length])):
                totals[side] += HALF_WEIGHT_AT / (HALF_WEIGHT_AT + at)
                break
        at += length
    return totals["home"], totals["abroad"]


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
