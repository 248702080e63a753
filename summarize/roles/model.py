"""Two logistic regressions: one reads each sentence alone, and one then reads it in its article."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from summarize.roles.features import cues_of, grams_of, tokens_of

if TYPE_CHECKING:
    from scipy.sparse import csr_array

ROLES = (
    *("main", "consequence", "cause", "context", "background"),
    *("anecdote", "reaction", "outlook", "none"),
)
WEIGHTS = Path(__file__).with_name("weights.npz")


@dataclass(frozen=True)
class RoleModel:
    """The last row of `alone` and of `together` is the intercept."""

    grams: np.ndarray  # The words and word pairs, in UTF-8, one to a line.
    rarity: np.ndarray  # The inverse document frequency of each.
    alone: np.ndarray
    together: np.ndarray
    boosts: np.ndarray  # For each role, a factor that lets a rare one be named at all.
    sure: np.ndarray  # For each role, the chance from which a sentence may be shown in it.

    def chances(self, title: str, sentences: Sequence[str]) -> np.ndarray:
        from scipy.special import softmax

        if not sentences:
            return np.empty((0, len(ROLES)))
        tokens = [tokens_of(sentence) for sentence in sentences]
        words = weighted_grams(tokens, self._columns, self.rarity)
        cues, split = cues_of(title, sentences, tokens), len(self.rarity)
        first = words @ self.alone[:split] + cues @ self.alone[split:-1] + self.alone[-1]
        context = context_of(softmax(first, axis=1), cues, words)
        return softmax(context @ self.together[:-1] + self.together[-1], axis=1)

    def decide(self, chances: np.ndarray) -> list[tuple[str, bool]]:
        """Each sentence's role, and whether that is sure enough to show."""
        sure = chances >= self.sure
        best = (sure + chances * self.boosts).argmax(axis=1)
        return [(ROLES[role], bool(row[role])) for role, row in zip(best, sure, strict=True)]

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {gram: n for n, gram in enumerate(self.grams.tobytes().decode().split("\n"))}


@cache
def role_model() -> RoleModel:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return RoleModel(**arrays)


def role_chances(title: str, sentences: Sequence[str]) -> np.ndarray:
    """For each sentence of one article, the chance of each of `ROLES`."""
    return role_model().chances(title, sentences)


def weighted_grams(
    tokens: Sequence[list[str]], columns: Mapping[str, int], rarity: np.ndarray
) -> csr_array:
    """A TF-IDF row of unit length for each sentence."""
    from scipy.sparse import csr_array

    rows = [sorted(map(columns.__getitem__, columns.keys() & grams_of(each))) for each in tokens]
    sizes = [len(row) for row in rows]
    known = np.fromiter(chain.from_iterable(rows), np.int32)
    owners = np.repeat(np.arange(len(rows)), sizes)
    norms = np.sqrt(np.bincount(owners, rarity[known] ** 2)).astype(rarity.dtype)
    found = rarity[known] / norms[owners], known, np.cumsum([0, *sizes], dtype=np.int32)
    return csr_array(found, shape=(len(rows), len(rarity)))


def context_of(chances: np.ndarray, cues: np.ndarray, words: csr_array) -> np.ndarray:
    """Each sentence beside its neighbours, its whole article, and the sentences most like it."""
    alone = np.hstack([chances, cues])
    padded = np.pad(alone, ((1, 1), (0, 0)))
    likeness = (words @ words.T).toarray() ** 2
    np.fill_diagonal(likeness, 0)
    alike = 3 * likeness @ chances / (likeness.sum(axis=1, keepdims=True) + 0.01)
    whole = np.broadcast_to(alone.mean(axis=0), alone.shape)
    return np.hstack([np.log(chances) / 3, alone, padded[:-2], padded[2:], whole, alike])
