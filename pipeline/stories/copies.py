"""Finds the articles of a story that print the same text."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from crawler import Article

SHINGLE = 5
OPENING_WORDS = 400
# Outlets trim and top a wire story, so half of the shorter text in common makes a copy.
SHARED = 0.5
FEWEST_SHINGLES = 20


def find_originals(articles: Sequence[Article]) -> list[int]:
    """For each article, the row of its original: its own, unless it copies an earlier row."""
    originals: list[int] = []
    sizes: list[int] = []
    holders: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for row, article in enumerate(articles):
        shingles = _shingles(article.text)
        sizes.append(len(shingles))
        shared = Counter(other for shingle in shingles for other in holders.get(shingle, ()))
        copied = (
            other
            for other, count in sorted(shared.items(), key=lambda item: (-item[1], item[0]))
            if count >= max(FEWEST_SHINGLES, SHARED * min(sizes[row], sizes[other]))
        )
        originals.append(next(copied, row))
        if originals[row] == row:
            for shingle in shingles:
                holders[shingle].append(row)
    return originals


def _shingles(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text[: OPENING_WORDS * 10].lower())[:OPENING_WORDS]
    return set(zip(*(words[start:] for start in range(SHINGLE)), strict=False))
