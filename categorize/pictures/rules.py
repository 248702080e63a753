"""High-precision, low-recall rules: a word that all but settles a label (Sable, ch. 7)."""

from typing import Any

import numpy as np

NO_RULE = -1
# Sable's X and P. His 6 and 0.83 suit a fall-back that is right 65% of the time; ours is better.
FEWEST_CAPTIONS = 15
PRECISION = 0.97


def learn_rules(words: Any, codes: np.ndarray, classes: int) -> np.ndarray:
    """For each word, the class that it indicates, or NO_RULE."""
    counts = (words > 0).T @ np.eye(classes)[codes]
    total = counts.sum(axis=1)
    telling = (total >= FEWEST_CAPTIONS) & (counts.max(axis=1) >= PRECISION * total)
    return np.where(telling, counts.argmax(axis=1), NO_RULE).astype(np.int8)


def apply_rules(rules: np.ndarray, words: Any, classes: int) -> np.ndarray:
    """For each caption, the class that its rules agree on, or NO_RULE."""
    fired = (words > 0) @ (rules[:, np.newaxis] == np.arange(classes)).astype(np.float32) > 0
    return np.where(fired.sum(axis=1) == 1, fired.argmax(axis=1), NO_RULE)
