"""Joins the stories of different languages. They share few words, so meaning and names decide."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from categorize.records import opening
from crawler import Article

# The cosine from which two stories are one: if they share a name or a figure, and if not.
WITH_A_NAME, WITHOUT = 0.62, 0.75
# Languages spell a name alike at its start: "Venezuelas", "Venezuelan".
NAME_LETTERS = 5
BLOCK = 1000

_NAME = re.compile(r"\b[A-Z][a-z]{3,}|\b(?!(?:19|20)\d\d\b)\d{2,}")

Stories = list[list[int]]


def joined(
    ours: Stories, theirs: Stories, articles: Sequence[Article], vectors: np.ndarray
) -> Stories:
    """Both sides' stories, as rows of `articles`. Only two that are each other's nearest join."""
    if not ours or not theirs:
        return ours + theirs
    first, second = _centres(ours, vectors), _centres(theirs, vectors)
    back, stories, taken = _nearest(second, first), [], set()
    for own, other in enumerate(_nearest(first, second)):
        cosine, rows = first[own] @ second[other], ours[own]
        if back[other] == own and cosine >= WITH_A_NAME:
            named = _names(rows, articles) & _names(theirs[other], articles)
            if named or cosine >= WITHOUT:
                rows = sorted(rows + theirs[other])
                taken.add(other)
        stories.append(rows)
    return stories + [rows for other, rows in enumerate(theirs) if other not in taken]


def _centres(stories: Stories, vectors: np.ndarray) -> np.ndarray:
    sums = np.array([vectors[rows].sum(axis=0) for rows in stories])
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def _nearest(ours: np.ndarray, theirs: np.ndarray) -> list[int]:
    blocks = np.split(ours, range(BLOCK, len(ours), BLOCK))
    return np.hstack([(block @ theirs.T).argmax(axis=1) for block in blocks]).tolist()


def _names(rows: Sequence[int], articles: Sequence[Article]) -> set[str]:
    text = "\n".join(opening(articles[row].title, articles[row].text) for row in rows)
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return {name[:NAME_LETTERS] for name in _NAME.findall(plain)}
