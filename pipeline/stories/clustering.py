"""Groups articles that report one event, by their words, names, meaning and time."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from crawler import Article
from pipeline.runtime import code_version, digest_of
from pipeline.storage import Cache

WEIGHTS = Path(__file__).with_name("weights.npz")


def cluster(articles: Sequence[Article], vectors: np.ndarray, cache: Cache) -> list[list[int]]:
    """The rows of each story. They do not depend on the order of the articles."""
    if len(articles) < 2:
        return [[row] for row in range(len(articles))]
    keys = [
        digest_of(a.url, a.source, a.title, a.published, a.text, a.live, vector.tobytes())
        for a, vector in zip(articles, vectors, strict=True)
    ]
    order = sorted(range(len(articles)), key=keys.__getitem__)
    key = digest_of("clusters", code_version("pipeline.stories"), sorted(keys))
    if (found := cache.get([key]).get(key)) is None:
        found = json.dumps(_cluster([articles[row] for row in order], vectors[order])).encode()
        cache.put({key: found})
    return [[order[place] for place in places] for places in json.loads(found)]


def _cluster(articles: Sequence[Article], vectors: np.ndarray) -> list[list[int]]:
    from pipeline.stories.events import Model, evidence_of, link

    model = Model.load(WEIGHTS)
    return link(evidence_of(articles, vectors, model.shares), model.judge)
