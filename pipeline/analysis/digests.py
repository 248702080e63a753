"""The gist, summary, entities and disputed figures of each story."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter

import summarize
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.models import Models
from pipeline.runtime import code_version, digest_of
from summarize import Digest, Report

_JSON = TypeAdapter(Digest)


@dataclass(frozen=True)
class DigestRequest:
    """All that a story's digest depends on."""

    reports: tuple[Report, ...]
    headline: str
    topics: tuple[str, ...]
    event: str
    words: int
    gamma: float
    earlier: tuple[str, ...]


def digest_stories(analyzer: Analyzer, requests: Sequence[DigestRequest]) -> list[Digest]:
    models = analyzer.models
    version = models.version, code_version("summarize")
    keys = [digest_of("digest", version, request) for request in requests]
    results = analyzer.cached(partial(_digest, models), keys, requests.__getitem__, batch=2)
    return [_JSON.validate_json(result) for result in results]


def _digest(models: Models, requests: Sequence[DigestRequest]) -> list[bytes]:
    return [
        _JSON.dump_json(summarize.digest(parse=models.parse, embed=models.embed, **vars(each)))
        for each in requests
    ]
