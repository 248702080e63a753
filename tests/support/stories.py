"""Stories made to order, without clustering."""

from dataclasses import replace

import numpy as np

from categorize import Labels
from categorize.records.documents import opening
from pipeline.stories.coverage import gather
from tests.support.news import stored


def coverage(articles, section="world", *, vectors=None, topics=(), old=(), kinds=None, quote=None):
    """`kinds` and `quote` have an article's kind and the owner's preference, by its id."""
    odds = {"section": {section: 1.0}, "topics": dict.fromkeys(topics, 1.0), "event": {"other": 1}}
    kinds, quote = kinds or {}, quote or {}
    labels = [Labels(section, topics, "other", odds, kinds.get(a.id, "news")) for a in articles]
    if vectors is None:  # Unlike any other story's.
        vector = np.random.default_rng(list(articles[0].id.encode())).normal(size=384)
        vectors = np.tile(vector / np.linalg.norm(vector), (len(articles), 1))
    rows = range(len(articles))
    story = gather(rows, articles, vectors, labels, old, lambda a: quote.get(a.id, 0))
    return replace(story, read=bool(old))


def reports(name, size, **fields):
    return [stored(f"{name}x{number}", **fields) for number in range(size)]


def vectors_of(models, articles):
    return models.embed([opening(article.title, article.text) for article in articles])
