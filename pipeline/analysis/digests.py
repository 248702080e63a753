"""All that is printed of each story."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter

import summarize
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.models import Models
from pipeline.analysis.readings import Readings
from pipeline.runtime import code_version, digest_of
from summarize import Digest, Report
from summarize.state import State

SECONDS_A_STORY, SECONDS_A_REPORT = 0.2, 0.008

_JSON = TypeAdapter(Digest)


@dataclass(frozen=True)
class DigestRequest:
    """All that a story's digest depends on."""

    reports: tuple[Report, ...]
    state: State
    topics: tuple[str, ...]
    event: str
    words: int
    gamma: float
    earlier: tuple[str, ...]


def digest_stories(analyzer: Analyzer, requests: Sequence[DigestRequest]) -> list[Digest]:
    models = analyzer.models
    version = models.version, code_version("summarize")
    keys = [digest_of("digest", version, request) for request in requests]
    results = analyzer.cache.get(keys)
    # The largest go first, so that no process is left with one when the others have finished.
    by_size = sorted(zip(keys, requests, strict=True), key=lambda pair: -len(pair[1].reports))
    missing = {key: request for key, request in by_size if key not in results}
    # Readings are filed under one report of their story, and looked for under each.
    places = {
        key: [digest_of("readings", models.version, own.title, own.text) for own in request.reports]
        for key, request in missing.items()
    }
    jobs = ((missing[key], list(analyzer.cache.get(places[key]).values())) for key in missing)
    seconds = sum(SECONDS_A_STORY + SECONDS_A_REPORT * len(own) for own in places.values())
    done = analyzer.workers.map(partial(_digest, models), jobs, seconds)
    done = analyzer.stages.track(done, len(missing))
    for key, (digest, readings) in zip(missing, done, strict=True):
        analyzer.cache.put({key: digest, min(places[key]): readings})
        results[key] = digest
    return [_JSON.validate_json(results[key]) for key in keys]


def _digest(models: Models, job: tuple[DigestRequest, list[bytes]]) -> tuple[bytes, bytes]:
    request, earlier = job
    readings = Readings(models, earlier)
    language = request.reports[request.state.tellers[0].titled].language
    parse = partial(readings.parse, language=language)
    digest = summarize.digest(parse=parse, embed=readings.embed, **vars(request))
    return _JSON.dump_json(digest), readings.packed()
