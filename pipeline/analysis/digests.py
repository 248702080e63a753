"""The gist, summary, entities and disputed figures of each story."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter

import summarize
from pipeline.analysis.analyst import Analyst
from pipeline.hashing import code_version, digest_of
from pipeline.language.models import Models
from summarize import Digest, Report

_JSON = TypeAdapter(Digest)


@dataclass(frozen=True)
class Assignment:
    """All that a story's digest depends on."""

    reports: tuple[Report, ...]
    headline: str
    topics: tuple[str, ...]
    event: str
    words: int
    gamma: float
    earlier: tuple[str, ...]


def digest_stories(analyst: Analyst, assignments: Sequence[Assignment]) -> list[Digest]:
    models = analyst.models
    version = models.version, code_version("summarize")
    keys = [digest_of("digest", version, assignment) for assignment in assignments]
    results = analyst.once(partial(_digest, models), keys, assignments.__getitem__, batch=2)
    return [_JSON.validate_json(result) for result in results]


def _digest(models: Models, assignments: Sequence[Assignment]) -> list[bytes]:
    return [
        _JSON.dump_json(summarize.digest(parse=models.parse, embed=models.embed, **vars(each)))
        for each in assignments
    ]
