"""Embeddings of texts, and of articles."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from categorize.records import opening
from crawler import Article
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.models import DIMENSIONS, Models
from pipeline.runtime import digest_of


def embed(analyzer: Analyzer, texts: Sequence[str]) -> np.ndarray:
    keys = [digest_of("vector", analyzer.models.version, text) for text in texts]
    work = partial(_embed, analyzer.models)
    rows = analyzer.cached(work, keys, texts.__getitem__)
    return np.frombuffer(b"".join(rows), np.float32).reshape(-1, DIMENSIONS)


def article_vectors(analyzer: Analyzer, articles: Sequence[Article]) -> np.ndarray:
    return embed(analyzer, [opening(article.title, article.text) for article in articles])


def _embed(models: Models, texts: Sequence[str]) -> list[bytes]:
    return [row.tobytes() for row in models.embed(texts)]
