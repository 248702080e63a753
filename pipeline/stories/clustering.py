"""Groups articles that report one event, by their words, names, meaning, time and kind."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from categorize import Labels
from categorize.records import KINDS
from crawler import Article
from pipeline.runtime import code_version, digest_of
from pipeline.storage import Cache

WEIGHTS = Path(__file__).with_name("weights.npz")


def cluster(
    articles: Sequence[Article], vectors: np.ndarray, cache: Cache, labels: Sequence[Labels]
) -> list[list[int]]:
    """The rows of each story. They do not depend on the order of the articles."""
    if len(articles) < 2:
        return [[row] for row in range(len(articles))]
    kinds = np.array([[own.probabilities["kind"][kind] for kind in KINDS] for own in labels])
    keys = [
        digest_of(a.url, a.source, a.title, a.published, a.text, a.language, row.tobytes())
        for a, row in zip(articles, map(np.append, vectors, kinds), strict=True)
    ]
    order = sorted(range(len(articles)), key=keys.__getitem__)
    version = code_version("pipeline.stories"), code_version("summarize.text")
    key = digest_of("clusters", version, sorted(keys))
    if (found := cache.get([key]).get(key)) is None:
        stories = _cluster([articles[row] for row in order], vectors[order], kinds[order])
        found = json.dumps(stories).encode()
        cache.put({key: found})
    return [[order[place] for place in places] for places in json.loads(found)]


def _cluster(
    articles: Sequence[Article], vectors: np.ndarray, kinds: np.ndarray
) -> list[list[int]]:
    from pipeline.stories.events import Model, evidence_of, link

    model = Model.load(WEIGHTS)
    return link(evidence_of(articles, vectors, kinds, model.shares), model.judge)
