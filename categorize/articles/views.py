"""Articles as the matrices that the classifiers read."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy import sparse

from categorize.articles.places import place_evidence
from categorize.estimators.base import unit_rows
from categorize.records.documents import OPENING_CHARACTERS
from categorize.weights import Arrays

# A matrix for each view, dense or sparse, with a row for each input.
Views = Mapping[str, Any]

HEADLINE_CHARACTERS = 120
WORD = re.compile(r"[a-z]{2,}")


def words_of(text: str) -> list[str]:
    """Lower case, without accents or numbers."""
    return WORD.findall(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower())))


@dataclass(frozen=True)
class Lexicon:
    terms: Sequence[str]
    idf: np.ndarray

    def views(self, texts: Sequence[str], vectors: np.ndarray) -> dict[str, Any]:
        """Word counts of the `headline` and of the `opening`, the whole text's TF-IDF as `words`
        (in which the headline counts twice), the embeddings as `meaning`, and `places`."""
        headline = self.counts([_headline(text) for text in texts])
        words = self.counts(texts) + headline
        words.data = (1 + np.log(words.data)) * self.idf[words.indices]
        return {
            "opening": self.counts([text[:OPENING_CHARACTERS] for text in texts]),
            "headline": headline,
            "words": unit_rows(words),
            "meaning": vectors,
            "places": place_evidence(texts),
        }

    def counts(self, texts: Sequence[str]) -> sparse.csr_array:
        columns = self._columns
        rows = [[columns[word] for word in words_of(text) if word in columns] for text in texts]
        indices = np.array([column for row in rows for column in row], np.int32)
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        ones = np.ones(len(indices), np.float32)
        counts = sparse.csr_array((ones, indices, starts), (len(texts), len(self.terms)))
        counts.sum_duplicates()
        return counts

    def to_arrays(self) -> Arrays:
        return {"terms": np.frombuffer("\n".join(self.terms).encode(), np.uint8), "idf": self.idf}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays["terms"].tobytes().decode().split("\n"), arrays["idf"])

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {term: column for column, term in enumerate(self.terms)}


def _headline(text: str) -> str:
    line = text.partition("\n")[0]
    if len(line) <= HEADLINE_CHARACTERS:
        return line
    return line[:HEADLINE_CHARACTERS].rpartition(" ")[0]
