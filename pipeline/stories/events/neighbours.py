"""Finds the few pairs that are worth judging, without comparing all with all."""

import numpy as np
from scipy import sparse

KEY_TERMS = 50
HOLDERS_A_TERM = 60
BY_WORDS = 8
BY_MEANING = 3
CELL = 250
BLOCK = 500


def neighbours(words: sparse.csr_array, vectors: np.ndarray) -> np.ndarray:
    """Pairs of rows, the lower first: each row with its nearest in words, and in meaning.

    `words` is cut down in place, as a copy would be the peak of a large night's memory.
    """
    pairs = np.sort(np.hstack([*_by_words(words), *_by_meaning(vectors)]), axis=0).astype(np.int64)
    codes = np.unique((pairs[0] * len(vectors) + pairs[1])[pairs[0] != pairs[1]])
    return np.column_stack(np.divmod(codes, len(vectors)))


def _by_words(words: sparse.csr_array) -> list[np.ndarray]:
    """Through an inverted index whose lists are cut short, so a row costs the same in any night."""
    shared = np.bincount(words.indices, minlength=words.shape[1]) > 1
    words.data[~shared[words.indices]] = 0
    words.eliminate_zeros()
    keys = _largest(words, KEY_TERMS)
    index = _largest(keys.T.tocsr(), HOLDERS_A_TERM)
    pairs = []
    for start in range(0, words.shape[0], BLOCK):
        rows, others = _largest(keys[start : start + BLOCK] @ index, BY_WORDS + 1).tocoo().coords
        pairs.append(np.array([rows + start, others]))
    return pairs


def _by_meaning(vectors: np.ndarray) -> list[np.ndarray]:
    """Rows are sorted by the nearest of a few pivots, and compared in overlapping cells."""
    pivots = vectors[:: CELL // 5]
    blocks = np.split(vectors, range(BLOCK, len(vectors), BLOCK))
    order = np.argsort(np.hstack([(b @ pivots.T).argmax(axis=1) for b in blocks]), kind="stable")
    pairs = []
    for start in range(0, max(1, len(order) - CELL // 2), CELL // 2):
        cell = order[start : start + CELL]
        wanted = min(BY_MEANING + 1, len(cell))
        nearest = np.argpartition(-vectors[cell] @ vectors[cell].T, wanted - 1)[:, :wanted]
        pairs.append(np.array([cell.repeat(wanted), cell[nearest.ravel()]]))
    return pairs


def _largest(matrix: sparse.csr_array, most: int) -> sparse.csr_array:
    """Keeps the largest entries of each row, in place."""
    for row in np.flatnonzero(np.diff(matrix.indptr) > most):
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[np.argpartition(values, -most)[:-most]] = 0
    matrix.eliminate_zeros()
    return matrix
