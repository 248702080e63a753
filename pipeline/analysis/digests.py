"""The gist, summary and entities of each story."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter

import summarize
from pipeline.analysis.analyst import Analyst
from pipeline.hashing import digest_of
from pipeline.language.models import Models
from summarize import Digest, Report

_JSON = TypeAdapter(Digest)


@dataclass(frozen=True)
class Assignment:
    """All that a story's digest depends on."""

    reports: tuple[Report, ...]
    topics: tuple[str, ...]
    words: int
    earlier: tuple[str, ...] = ()


def digest_stories(analyst: Analyst, assignments: Sequence[Assignment]) -> list[Digest]:
    models = analyst.models
    keys = [digest_of("digest", models.version, summarize.VERSION, a) for a in assignments]
    known = analyst.cache.get(keys)
    excerpts = {
        row: summarize.excerpts(assignments[row].reports)
        for row, key in enumerate(keys)
        if key not in known
    }
    parses = _parses(analyst, [text for texts in excerpts.values() for text in texts if text])

    def with_parses(row: int) -> tuple[Assignment, list[bytes | None]]:
        return assignments[row], [parses.get(text) for text in excerpts[row]]

    results = analyst.once(partial(_digest, models), keys, with_parses, batch=2)
    return [_JSON.validate_json(result) for result in results]


def _parses(analyst: Analyst, texts: list[str]) -> dict[str, bytes]:
    keys = [digest_of("parse", analyst.models.version, text) for text in texts]
    parses = analyst.once(partial(_parse, analyst.models), keys, texts.__getitem__, batch=16)
    return dict(zip(texts, parses, strict=True))


def _parse(models: Models, texts: Sequence[str]) -> list[bytes]:
    return [models.pack(doc) for doc in models.parse(texts)]


def _digest(models: Models, items: Sequence[tuple[Assignment, list[bytes | None]]]) -> list[bytes]:
    digests = (
        summarize.digest(
            assignment.reports,
            [models.unpack(parse) for parse in parses],
            models.embed,
            topics=assignment.topics,
            words=assignment.words,
            earlier=assignment.earlier,
        )
        for assignment, parses in items
    )
    return [_JSON.dump_json(digest) for digest in digests]
