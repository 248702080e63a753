"""Finds the articles of a story that print the same text."""

import re
from collections import Counter
from collections.abc import Sequence

from crawler import Article

SHINGLE = 5
OPENING_WORDS = 400
# Outlets trim and top a wire story, so half of the shorter text in common makes a copy.
SHARED = 0.5
FEWEST_SHINGLES = 20


def find_originals(articles: Sequence[Article]) -> list[int]:
    """For each article, the row of its original: its own, unless it copies an earlier row."""
    if len(articles) == 1:  # As most stories are.
        return [0]
    originals: list[int] = []
    sizes: list[int] = []
    holders: dict[int, tuple[int, ...]] = {}  # The originals that have each shingle.
    for row, article in enumerate(articles):
        shingles = _shingles(article.text)
        sizes.append(len(shingles))
        known = {shingle: holders[shingle] for shingle in holders.keys() & shingles}
        shared = Counter(other for others in known.values() for other in others)
        copied = (
            other
            for other, count in sorted(shared.items(), key=lambda item: (-item[1], item[0]))
            if count >= max(FEWEST_SHINGLES, SHARED * min(sizes[row], sizes[other]))
        )
        originals.append(next(copied, row))
        if originals[row] == row:
            holders |= dict.fromkeys(shingles, (row,))
            holders |= {shingle: (*others, row) for shingle, others in known.items()}
    return originals


def _shingles(text: str) -> set[int]:
    words = re.findall(r"\w+", text[: OPENING_WORDS * 10].lower())[:OPENING_WORDS]
    return set(map(hash, zip(*(words[start:] for start in range(SHINGLE)), strict=False)))
