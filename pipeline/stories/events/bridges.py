"""Finds the round-ups that do not say what they are."""

from collections import defaultdict
from itertools import chain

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
    sizes = [len(others) for others in near.values()]
    others = np.fromiter(chain.from_iterable(near.values()), int)
    pairs = np.column_stack([np.repeat(list(near), sizes), others])
    cosines = _cosines(words, pairs)
    kept = cosines >= CLOSE
    close: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for (row, other), cosine in zip(pairs[kept].tolist(), cosines[kept], strict=True):
        close[row].append((cosine, other))
    rows, ends, expected = [], [], []
    for row, nearest in close.items():
        nearest.sort(reverse=True)
        for place, (cosine, first) in enumerate(nearest[:CLOSEST]):
            for cosine2, second in nearest[place + 1 :]:
                rows.append(row)
                ends.append((first, second))
                expected.append(cosine * cosine2)
    return set(
        np.array(rows)[_cosines(words, np.array(ends)) < APART * np.array(expected)].tolist()
    )


def _cosines(words: sparse.csr_array, pairs: np.ndarray) -> np.ndarray:
    if not len(pairs):
        return np.zeros(0)
    lower, higher = np.sort(pairs, axis=1).T
    codes, places = np.unique(lower * words.shape[0] + higher, return_inverse=True)
    distinct = np.column_stack(np.divmod(codes, words.shape[0]))
    blocks = np.split(distinct, range(BLOCK, len(distinct), BLOCK))
    return np.hstack([(words[b[:, 0]] * words[b[:, 1]]).sum(axis=1) for b in blocks])[places]
