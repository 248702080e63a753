"""`label-pictures`."""

import logging
from dataclasses import asdict
from pathlib import Path

from crawler.extraction import copy_picture
from pipeline.analysis import (
    PictureInContext,
    article_vectors,
    label_articles,
    label_pictures,
    standalone_analyzer,
)
from pipeline.commands.filters.streams import Files, emit, record_batches
from pipeline.intake import PictureRecord, read_whole
from pipeline.runtime import NightdeskError

log = logging.getLogger(__name__)


def label(files: Files) -> None:
    for batch in record_batches(files, PictureRecord, 64):
        jpegs = {r.path: jpeg for r in batch if r.path and (jpeg := _local_copy(r.path))}
        articles = list({record.article() for record in batch if record.title or record.text})
        with standalone_analyzer() as analyzer:
            labels = label_articles(analyzer, articles, article_vectors(analyzer, articles))
            labels_of = dict(zip(articles, labels, strict=True))
            pictures = [
                PictureInContext.of(
                    r.path if r.path in jpegs else None, r.caption, labels_of.get(r.article())
                )
                for r in batch
            ]
            answers = label_pictures(analyzer, pictures, jpegs.__getitem__)
        for record, answer in zip(batch, answers, strict=True):
            emit(id=record.id, **asdict(answer))


def _local_copy(path: str) -> bytes | None:
    try:
        return copy_picture(path, read_whole(Path(path))).jpeg
    except (NightdeskError, ValueError) as error:
        log.warning("%s: labelled without the picture: %s", path, error)
        return None
