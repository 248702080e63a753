"""Stories made to order, without clustering."""

import numpy as np

from categorize import Labels
from categorize.records.documents import opening
from pipeline.stories.coverage import gather
from tests.support.news import stored


def coverage(articles, section="world", *, vectors=None, topics=(), old=()):
    odds = {"section": {section: 1.0}, "topics": dict.fromkeys(topics, 1.0), "event": {"other": 1}}
    labels = [Labels(section, topics, "other", odds)] * len(articles)
    if vectors is None:  # Unlike any other story's.
        vector = np.random.default_rng(list(articles[0].id.encode())).normal(size=384)
        vectors = np.tile(vector / np.linalg.norm(vector), (len(articles), 1))
    return gather(range(len(articles)), articles, vectors, labels, old)


def reports(name, size, **fields):
    return [stored(f"{name}x{number}", **fields) for number in range(size)]


def vectors_of(models, articles):
    return models.embed([opening(article.title, article.text) for article in articles])
