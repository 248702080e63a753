"""Fits the model of an article's kind."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from categorize.articles.kinds import KindModel, kind_rows, vocabulary_of
from categorize.records.documents import Document
from categorize.records.labels import KINDS

STRENGTH = 5.0  # The inverse of the penalty.
# Half of all articles are news. Rarer kinds weigh more, by this power of their rarity.
BALANCE = 0.3


def fit_kinds(
    documents: Sequence[Document],
    vectors: np.ndarray,
    kinds: Sequence[str],
    publishers: Sequence[str],
) -> KindModel:
    """Each of KINDS needs an example."""
    vocabulary = vocabulary_of(documents, publishers)
    classes = np.array([KINDS.index(kind) for kind in kinds])
    weights = np.bincount(classes)[classes] ** -BALANCE
    regression = LogisticRegression(C=STRENGTH, max_iter=300, tol=1e-3)
    regression.fit(kind_rows(vocabulary, documents, vectors), classes, weights / weights.mean())
    return KindModel(vocabulary, np.vstack([regression.coef_.T, regression.intercept_]))
