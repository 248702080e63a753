"""`label-pictures`."""

import logging
from dataclasses import asdict
from pathlib import Path

from crawler.copies import copy_picture
from pipeline.analysis.analyst import lone_analyst
from pipeline.analysis.labels import label_articles
from pipeline.analysis.pictures import PictureInContext, label_pictures
from pipeline.analysis.vectors import article_vectors
from pipeline.errors import NightdeskError
from pipeline.filters.streams import Files, emit, record_batches
from pipeline.inputs.jsonl import read_whole
from pipeline.inputs.records import PictureRecord

log = logging.getLogger(__name__)


def label(files: Files) -> None:
    for batch in record_batches(files, PictureRecord, 64):
        jpegs = {r.path: jpeg for r in batch if r.path and (jpeg := _local_copy(r.path))}
        articles = list({record.article() for record in batch if record.title or record.text})
        with lone_analyst() as analyst:
            labels = label_articles(analyst, articles, article_vectors(analyst, articles))
            labels_of = dict(zip(articles, labels, strict=True))
            pictures = [
                PictureInContext.of(
                    r.path if r.path in jpegs else None, r.caption, labels_of.get(r.article())
                )
                for r in batch
            ]
            answers = label_pictures(analyst, pictures, jpegs.__getitem__)
        for record, answer in zip(batch, answers, strict=True):
            emit(id=record.id, **asdict(answer))


def _local_copy(path: str) -> bytes | None:
    try:
        return copy_picture(path, read_whole(Path(path))).jpeg
    except (NightdeskError, ValueError) as error:
        log.warning("%s: labelled without the picture: %s", path, error)
        return None
