"""Joins the stories of different languages. They share few words, so meaning and names decide."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

import numpy as np

from categorize.records import opening
from crawler import Article

# The cosine from which two stories are one, and how far each shared name or figure lowers it.
COSINE, FOR_A_NAME, MOST_NAMES = 0.77, 0.06, 4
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
    for place, other in enumerate(_nearest(first, second)):
        cosine, rows = first[place] @ second[other], ours[place]
        if back[other] == place and cosine >= COSINE - MOST_NAMES * FOR_A_NAME:
            named = _names(rows, articles) & _names(theirs[other], articles)
            if cosine >= COSINE - len(named) * FOR_A_NAME:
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
    """Those in a third of the articles: a large story has a name in common with any other."""
    counts: Counter[str] = Counter()
    for row in rows:
        text = unicodedata.normalize("NFKD", opening(articles[row].title, articles[row].text))
        plain = text.encode("ascii", "ignore").decode()
        counts.update({name[:NAME_LETTERS] for name in _NAME.findall(plain)})
    return {name for name, count in counts.items() if 3 * count >= len(rows)}
