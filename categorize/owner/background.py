"""What general news is like: how often it uses each word, and how its embeddings spread."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from categorize.records.documents import Document
from categorize.weights import Arrays, read_weights

BACKGROUND = Path(__file__).with_name("background.npz")
READ_CHARACTERS = 2000
# BM25's saturation of a word's count, at the length of a usual article.
HALF_STRENGTH_COUNT = 2
USUAL_LENGTH = 150
# With this many of the owner's articles, what is usual in them counts by half.
FEW_ARTICLES = 100

_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class ArticleFeatures:
    """An article's words and embedding, relative to general news."""

    rates: Mapping[str, float]  # Each word's share of all its words.
    strengths: Mapping[str, float]  # From 0 to 1.
    meaning: np.ndarray  # The embedding less the mean one, at unit length.


@dataclass(frozen=True)
class Background:
    counts: Mapping[str, int]
    total: int
    stop_words: frozenset[str]
    mean: np.ndarray
    whitening: np.ndarray  # Plays down the directions in which all news varies.
    local_rates: Mapping[str, float] = field(default_factory=dict)
    local_meaning: np.ndarray | float = 0.0

    def rate(self, word: str) -> float:
        return max((self.counts.get(word, 0) + 0.5) / self.total, self.local_rates.get(word, 0))

    def among(self, news: Sequence[ArticleFeatures]) -> Self:
        """Adjusted to the owner's usual news, where a word such as "UK" may be too common."""
        share = 1 / (len(news) + FEW_ARTICLES)
        rates: dict[str, float] = defaultdict(float)
        for article in news:
            for word, rate in article.rates.items():
                rates[word] += rate * share
        meaning = sum((article.meaning for article in news), np.zeros_like(self.mean)) * share
        return replace(self, local_rates=rates, local_meaning=meaning)

    def read(self, document: Document, vector: np.ndarray) -> ArticleFeatures:
        counts = Counter(content_words(document, self.stop_words))
        length = counts.total()
        half = HALF_STRENGTH_COUNT * (1 + length / USUAL_LENGTH) / 2
        return ArticleFeatures(
            {word: count / length for word, count in counts.items()},
            {word: count / (count + half) for word, count in counts.items()},
            unit(vector - self.mean),
        )

    def to_arrays(self) -> Arrays:
        return {
            "words": _packed(self.counts),
            "counts": np.array(list(self.counts.values()), np.uint32),
            "stop_words": _packed(sorted(self.stop_words)),
            "mean": self.mean.astype(np.float32),
            "whitening": self.whitening.astype(np.float16),
        }


@cache
def shipped_background(embedder: str) -> Background:
    """For vectors in the space of that embedder."""
    arrays = read_weights(BACKGROUND, embedder)["background"]
    words, stop_words = (arrays[key].tobytes().decode().split() for key in ("words", "stop_words"))
    return Background(
        dict(zip(words, arrays["counts"].tolist(), strict=True)),
        int(arrays["counts"].sum()),
        frozenset(stop_words),
        arrays["mean"],
        arrays["whitening"].astype(np.float32),
    )


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def content_words(document: Document, stop_words: frozenset[str]) -> list[str]:
    title = document.title[:READ_CHARACTERS]
    text = f"{title} {title} {document.text[:READ_CHARACTERS]}".lower()
    return [word for word in _WORD.findall(text) if word not in stop_words]


def _packed(words: Iterable[str]) -> np.ndarray:
    return np.frombuffer(" ".join(words).encode(), np.uint8)
