"""Texts as TF-IDF rows over a fixed vocabulary."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from categorize.weights import Arrays


class Vocabulary:
    def __init__(self, terms: Sequence[str], idf: np.ndarray) -> None:
        self.terms = list(terms)
        self._vectorizer = _vectorizer(vocabulary=self.terms)
        self._vectorizer.idf_ = idf.astype(np.float32)

    @classmethod
    def learn(cls, texts: Sequence[str], *, fewest_texts: int) -> Self:
        """The words that occur in at least `fewest_texts` of the texts."""
        fitted = _vectorizer(min_df=fewest_texts).fit(texts)
        return cls(fitted.get_feature_names_out(), fitted.idf_)

    def transform(self, texts: Sequence[str]) -> sparse.csr_matrix:
        return self._vectorizer.transform(texts)

    def to_arrays(self) -> Arrays:
        terms = np.frombuffer("\n".join(self.terms).encode(), np.uint8)
        return {"terms": terms, "idf": self._vectorizer.idf_}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays["terms"].tobytes().decode().split("\n"), arrays["idf"])


def _vectorizer(**options: object) -> TfidfVectorizer:
    # Function words and numbers tell the outlet's style and the year, not the subject.
    return TfidfVectorizer(
        strip_accents="unicode",
        token_pattern=r"[^\W\d_]{2,}",
        stop_words="english",
        sublinear_tf=True,
        dtype=np.float32,
        **options,
    )
