"""The section, topics, event and kind of each article."""

from collections.abc import Sequence

import numpy as np

from categorize import Document, Labels
from crawler import Article
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.lessons import taught_labels


def label_articles(
    analyzer: Analyzer, articles: Sequence[Article], vectors: np.ndarray
) -> list[Labels]:
    return taught_labels(analyzer, [document_of(article) for article in articles], vectors)


def document_of(article: Article) -> Document:
    return Document(
        article.title, article.text, article.url, article.categories, article.opinion, article.live
    )
