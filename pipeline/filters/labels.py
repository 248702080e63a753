"""`label`."""

from dataclasses import asdict
from pathlib import Path

from pipeline.analysis.analyst import lone_analyst
from pipeline.analysis.labels import document_of, label_articles
from pipeline.analysis.reasons import reasons_for
from pipeline.analysis.vectors import article_vectors
from pipeline.filters.streams import Files, emit, record_batches
from pipeline.inputs.records import FiledText


def label(files: Files, data: Path | None, *, explain: bool) -> None:
    for batch in record_batches(files, FiledText, 256):
        articles = [record.article() for record in batch]
        with lone_analyst(data) as analyst:
            vectors = article_vectors(analyst, articles)
            labels = label_articles(analyst, articles, vectors)
            answers = [asdict(found) for found in labels]
            if explain:
                reasons = reasons_for(analyst, list(map(document_of, articles)), vectors, labels)
                for answer, words in zip(answers, reasons, strict=True):
                    answer["words"] = words
        for record, answer in zip(batch, answers, strict=True):
            emit(id=record.id, **answer)
