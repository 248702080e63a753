"""The labels that the shipped weights give."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from pydantic import TypeAdapter

from categorize import Document, Labeller, Labels
from categorize.articles import MeaningLabeller, at_home
from categorize.records import opening
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.models import Models
from pipeline.runtime import code_version, digest_of

_JSON = TypeAdapter(Labels)


def shipped_labels(
    analyzer: Analyzer, documents: Sequence[Document], vectors: np.ndarray
) -> list[Labels]:
    version = analyzer.models.version, code_version("categorize"), analyzer.home
    keys = [digest_of("labels", version, document) for document in documents]
    results = analyzer.cached(
        partial(_label, analyzer.models, analyzer.home),
        keys,
        lambda row: (documents[row], vectors[row]),
        batch=64,
    )
    return [_JSON.validate_json(result) for result in results]


@cache
def shipped_labeller(models: Models) -> Labeller | MeaningLabeller:
    if models.is_multilingual:
        return MeaningLabeller(models.embedder)
    return Labeller.load(embedder=models.embedder)


def _label(models: Models, home: str, items: Sequence[tuple[Document, np.ndarray]]) -> list[bytes]:
    known = {opening(document.title, document.text): vector for document, vector in items}
    labels = shipped_labeller(models).label(
        [document for document, _ in items], partial(_look_up, known)
    )
    if home != "US":  # The committees know the United States, and know it better.
        labels = [at_home(item[0], one, home) for item, one in zip(items, labels, strict=True)]
    return [_JSON.dump_json(one) for one in labels]


def _look_up(known: dict[str, np.ndarray], texts: Sequence[str]) -> np.ndarray:
    return np.array([known[text] for text in texts])
