"""The section, topics, event and kind of each article."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from categorize import Document, Labels
from crawler import Article
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.languages import english_desks
from pipeline.analysis.lessons import taught_labels


def label_articles(
    analyzer: Analyzer, articles: Sequence[Article], vectors: np.ndarray
) -> list[Labels]:
    return taught_labels(analyzer, [document_of(article) for article in articles], vectors)


def document_of(article: Article) -> Document:
    document = Document(
        article.title, article.text, article.url, article.categories, article.opinion, article.live
    )
    desks = english_desks(article, document.folders)
    return replace(document, categories=article.categories + desks) if desks else document
