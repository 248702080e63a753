"""An article's kind, by one logistic regression over its terms, style and embedding."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy import sparse
from scipy.special import softmax

from categorize.articles.kind_views import declared_kinds, style_of, term_groups
from categorize.records.documents import Document
from categorize.records.labels import KINDS
from categorize.weights import read_weights, write_weights

# The length of each part of a row, and so how freely the regression may lean on it.
SCALES = {"title": 1.0, "lead": 0.7, "text": 1.0, "place": 0.5, "style": 0.25, "meaning": 1.0}
# Multiplies the odds of a kind that the publisher declares. Few texts outweigh it.
DECLARED_ODDS = {"opinion": 1e3, "live": 1e5, "analysis": 30.0}

# For each group of terms, the column of each term within it.
Vocabulary = Mapping[str, Mapping[str, int]]


def kind_rows(
    vocabulary: Vocabulary, documents: Sequence[Document], vectors: np.ndarray
) -> sparse.csr_array:
    groups = [term_groups(document) for document in documents]
    parts = {
        name: _present([terms[name] for terms in groups], columns)
        for name, columns in vocabulary.items()
    }
    parts["style"] = sparse.csr_array(style_of(documents))
    parts["meaning"] = sparse.csr_array(vectors)
    return sparse.hstack([parts[name] * SCALES[name] for name in SCALES], format="csr")


@dataclass(frozen=True)
class KindModel:
    vocabulary: Vocabulary
    weights: np.ndarray  # A row for each column of `kind_rows` and one for the bias, by KINDS.

    @classmethod
    def read(cls, path: Path, embedder: str) -> Self:
        parts = read_weights(path, embedder)
        vocabulary = {
            group: numbered(terms.tobytes().decode().splitlines())
            for group, terms in parts["terms"].items()
        }
        return cls(vocabulary, parts["regression"]["weights"].astype(np.float32))

    def write(self, path: Path, embedder: str) -> None:
        terms = {
            group: np.frombuffer("\n".join(columns).encode(), np.uint8)
            for group, columns in self.vocabulary.items()
        }
        weights = {"weights": self.weights.astype(np.float16)}
        write_weights(path, {"terms": terms, "regression": weights}, embedder)

    def probabilities(self, documents: Sequence[Document], vectors: np.ndarray) -> np.ndarray:
        """A row for each document, with a column for each of KINDS."""
        scores = kind_rows(self.vocabulary, documents, vectors) @ self.weights[:-1]
        for row, document in enumerate(documents):
            for kind in declared_kinds(document):
                scores[row, KINDS.index(kind)] += np.log(DECLARED_ODDS[kind])
        return softmax(scores + self.weights[-1], axis=1)


def numbered(terms: Sequence[str]) -> dict[str, int]:
    return {term: column for column, term in enumerate(terms)}


def _present(rows: Sequence[Sequence[str]], columns: Mapping[str, int]) -> sparse.csr_array:
    """Marks the known terms of each row. Unknown ones take their share of its unit length."""
    distinct = [set(terms) for terms in rows]
    known = [sorted(columns[term] for term in terms if term in columns) for terms in distinct]
    sizes = [len(row) for row in known]
    values = np.repeat([max(len(terms), 1) ** -0.5 for terms in distinct], sizes)
    indices = np.array([column for row in known for column in row], np.int32)
    starts = np.cumsum([0, *sizes], dtype=np.int32)
    return sparse.csr_array((values, indices, starts), (len(rows), len(columns)))
