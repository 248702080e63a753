"""`label`."""

from dataclasses import asdict
from pathlib import Path

from pipeline.analysis import (
    article_vectors,
    document_of,
    label_articles,
    reasons_for,
    standalone_analyzer,
    with_languages,
)
from pipeline.commands.filters.streams import Files, emit, record_batches
from pipeline.intake import LabelRecord


def label(
    files: Files, data: Path | None, language: str | None, home: str | None, *, explain: bool
) -> None:
    with standalone_analyzer(data, language, home) as analyzer:
        for batch in record_batches(files, LabelRecord, 256):
            articles = with_languages([line.article() for line in batch], analyzer.models.languages)
            vectors = article_vectors(analyzer, articles)
            labels = label_articles(analyzer, articles, vectors)
            answers = [asdict(found) for found in labels]
            if explain:
                reasons = reasons_for(analyzer, list(map(document_of, articles)), vectors, labels)
                for answer, words in zip(answers, reasons, strict=True):
                    answer["words"] = words
            for record, answer in zip(batch, answers, strict=True):
                emit(id=record.id, **answer)
