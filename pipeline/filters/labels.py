"""`label`."""

from dataclasses import asdict
from pathlib import Path

from pipeline.analysis.analyst import lone_analyst
from pipeline.analysis.labels import label_articles
from pipeline.analysis.vectors import article_vectors
from pipeline.filters.streams import Files, emit, record_batches
from pipeline.inputs.records import TitledText


def label(files: Files, data: Path | None) -> None:
    for batch in record_batches(files, TitledText, 256):
        articles = [record.article() for record in batch]
        with lone_analyst(data) as analyst:
            labels = label_articles(analyst, articles, article_vectors(analyst, articles))
        for record, found in zip(batch, labels, strict=True):
            emit(id=record.id, **asdict(found))
