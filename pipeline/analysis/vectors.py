"""Embeddings of texts, and of articles."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from categorize.documents import opening
from crawler import Article
from pipeline.analysis.analyst import Analyst
from pipeline.hashing import digest_of
from pipeline.language.models import DIMENSIONS, Models


def embed(analyst: Analyst, texts: Sequence[str]) -> np.ndarray:
    keys = [digest_of("vector", analyst.models.version, text) for text in texts]
    rows = analyst.once(partial(_embed, analyst.models), keys, texts.__getitem__)
    return np.frombuffer(b"".join(rows), np.float32).reshape(-1, DIMENSIONS)


def article_vectors(analyst: Analyst, articles: Sequence[Article]) -> np.ndarray:
    return embed(analyst, [opening(article.title, article.text) for article in articles])


def _embed(models: Models, texts: Sequence[str]) -> list[bytes]:
    return [row.tobytes() for row in models.embed(texts)]
