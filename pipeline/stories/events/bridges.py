"""Finds the round-ups that do not say what they are."""

import numpy as np
from scipy import sparse

CLOSE = 0.3
CLOSEST = 3
# Two reports on one event are at least as alike as the product of their likenesses to a third.
# If they fall short of this share of it, each is like another part of the third.
APART = 0.6
BLOCK = 2000


def bridges(words: sparse.csr_array, near: dict[int, list[int]]) -> set[int]:
    """The rows that are close to two of their neighbours, which have little to do with each other.

    Rows of `words` have unit length.
    """
    pairs = [(row, other) for row, others in near.items() for other in others]
    close: dict[int, list[tuple[float, int]]] = {row: [] for row in near}
    for (row, other), cosine in zip(pairs, _cosines(words, pairs), strict=True):
        if cosine >= CLOSE:
            close[row].append((cosine, other))
    rows, ends, expected = [], [], []
    for row, others in close.items():
        others.sort(reverse=True)
        for place, (cosine, first) in enumerate(others[:CLOSEST]):
            for cosine2, second in others[place + 1 :]:
                rows.append(row)
                ends.append((first, second))
                expected.append(cosine * cosine2)
    return set(np.array(rows)[_cosines(words, ends) < APART * np.array(expected)].tolist())


def _cosines(words: sparse.csr_array, pairs: list[tuple[int, int]]) -> np.ndarray:
    if not pairs:
        return np.zeros(0)
    distinct, places = np.unique(np.sort(pairs, axis=1), axis=0, return_inverse=True)
    blocks = np.split(distinct, range(BLOCK, len(distinct), BLOCK))
    return np.hstack([(words[b[:, 0]] * words[b[:, 1]]).sum(axis=1) for b in blocks])[places]
