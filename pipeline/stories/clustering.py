"""Groups articles that report one event, by their words, their meaning and their time."""

from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer

from crawler import Article

OPENING_CHARACTERS = 4000
WORDS_WEIGHT = 0.5
HALVING_DAYS = 20
THRESHOLD = 0.33


def cluster(articles: Sequence[Article], vectors: np.ndarray) -> list[list[int]]:
    """The rows of each story, by average link."""
    if len(articles) < 2:
        return [[row] for row in range(len(articles))]
    texts = [f"{a.title} {a.title} {a.text[:OPENING_CHARACTERS]}" for a in articles]
    counts = HashingVectorizer(stop_words="english", alternate_sign=False, norm=None)
    words = TfidfTransformer(sublinear_tf=True).fit_transform(counts.transform(texts))
    similarity = WORDS_WEIGHT * (words @ words.T).toarray()
    similarity += (1 - WORDS_WEIGHT) * (vectors @ vectors.T)
    days = np.array([a.published.timestamp() / 86400 if a.published else np.nan for a in articles])
    apart = np.nan_to_num(np.abs(days[:, None] - days))
    return average_link(similarity * (0.5 + 0.5 ** (1 + apart / HALVING_DAYS)), THRESHOLD)


def average_link(similarity: np.ndarray, threshold: float) -> list[list[int]]:
    if len(similarity) < 2:
        return [[row] for row in range(len(similarity))]
    distances = squareform(np.clip(1 - similarity, 0, None), checks=False)
    clusters: dict[int, list[int]] = {}
    for row, label in enumerate(fcluster(linkage(distances, "average"), 1 - threshold, "distance")):
        clusters.setdefault(label, []).append(row)
    return list(clusters.values())
