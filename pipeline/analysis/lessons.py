"""Fits the owner's weights, and lays them over the shipped labels."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from pydantic import TypeAdapter

from categorize import Document, Labels
from categorize.documents import opening
from categorize.owner.background import BACKGROUND, Background, shipped_background
from categorize.owner.lessons import METHOD, Lessons
from categorize.weights import fingerprint
from pipeline.analysis.analyst import Analyst
from pipeline.analysis.shipped import shipped_labels
from pipeline.analysis.vectors import embed
from pipeline.hashing import code_version, digest_of, id_of
from pipeline.teaching.store import Example, Suggestion, open_store

# Keeps a training within a minute.
MOST_EXAMPLES = 1000

_JSON = TypeAdapter(Labels)


def taught_labels(
    analyst: Analyst, documents: Sequence[Document], vectors: np.ndarray
) -> list[Labels]:
    return _with(weights_in_force(analyst, documents), analyst, documents, vectors)


def basis(analyst: Analyst) -> str:
    return id_of(METHOD, fingerprint(BACKGROUND), analyst.models.version)


def weights_in_force(analyst: Analyst, news: Sequence[Document]) -> list[bytes]:
    """Weights of another release or embedder are first rebuilt from their texts."""
    with open_store(analyst.data) as store:
        trainings = store.in_force()
    found: list[bytes] = []
    for training in trainings:
        if training.basis != basis(analyst):
            with open_store(analyst.data) as store:
                examples, suggestions = store.examples(training), store.trained().values()
            lessons = (
                fit_topic(analyst, training.topic, examples, news)[0]
                if training.topic
                else fit_corrections(analyst, found, suggestions, news)
            )
            training = replace(training, basis=basis(analyst), weights=lessons.to_bytes())
            with open_store(analyst.data) as store:
                store.renew(training)
        found.append(training.weights or b"")
    return found


def fit_topic(
    analyst: Analyst, name: str, examples: Sequence[Example], news: Sequence[Document]
) -> tuple[Lessons, int]:
    from categorize.owner.learning import learn_topic

    documents = [Document(example.title, example.text) for example in examples]
    belongs = [example.belongs for example in examples]
    return learn_topic(
        name, documents, document_vectors(analyst, documents), belongs, _background(analyst, news)
    )


def fit_corrections(
    analyst: Analyst,
    topic_weights: Sequence[bytes],
    suggestions: Iterable[Suggestion],
    news: Sequence[Document],
) -> Lessons:
    """Of the suggestions, oldest first, the last for each article counts."""
    from categorize.owner.learning import learn_corrections

    latest: dict[str, Suggestion] = {}
    for suggestion in reversed(list(suggestions)):
        latest.setdefault(suggestion.article, suggestion)
    used = list(latest.values())[:MOST_EXAMPLES]
    documents = [suggestion.document for suggestion in used]
    vectors = document_vectors(analyst, documents)
    untaught = _with(topic_weights, analyst, documents, vectors)
    wanted = [suggestion.wanted.lessons() for suggestion in used]
    return learn_corrections(documents, vectors, untaught, wanted, _background(analyst, news))


def document_vectors(analyst: Analyst, documents: Sequence[Document]) -> np.ndarray:
    return embed(analyst, [opening(document.title, document.text) for document in documents])


def _background(analyst: Analyst, news: Sequence[Document]) -> Background:
    """`news` is a sample of what the owner reads, and may be empty."""
    general = shipped_background()
    return general.among(list(map(general.read, news, document_vectors(analyst, news))))


def _with(
    weights: Sequence[bytes], analyst: Analyst, documents: Sequence[Document], vectors: np.ndarray
) -> list[Labels]:
    labels = shipped_labels(analyst, documents, vectors)
    if not weights:
        return labels
    version = digest_of(weights, code_version("categorize"))
    keys = [digest_of("taught", version, *pair) for pair in zip(documents, labels, strict=True)]
    results = analyst.once(
        partial(_apply, weights),
        keys,
        lambda row: (documents[row], vectors[row], labels[row]),
        batch=512,
    )
    return [_JSON.validate_json(result) for result in results]


def _apply(
    weights: Sequence[bytes], items: Sequence[tuple[Document, np.ndarray, Labels]]
) -> list[bytes]:
    taught, results = [Lessons.from_bytes(data) for data in weights], []
    for document, vector, labels in items:
        reading = shipped_background().read(document, vector)
        for lessons in taught:
            labels = lessons.applied(document, reading, labels)
        results.append(_JSON.dump_json(labels))
    return results
