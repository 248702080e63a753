"""The gist, summary, entities and disputed figures of each story."""

from collections.abc import Sequence
from dataclasses import dataclass, is_dataclass, replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter

import summarize
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.models import Models
from pipeline.analysis.readings import Readings
from pipeline.runtime import code_version, digest_of
from summarize import Digest, Report

SECONDS_A_STORY, SECONDS_A_REPORT = 0.2, 0.008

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
    digest = _in_first_language(readings, models.languages, request)
    return _JSON.dump_json(digest), readings.packed()


def _in_first_language(
    readings: Readings, languages: Sequence[str], request: DigestRequest
) -> Digest:
    """From the reports in the first of the paper's languages that tells the latest state.

    If those have only titles, the summary quotes the next language that has a sentence.
    """
    current = {report.language for report in request.reports if report.current}
    first, *others = [code for code in languages if code in current] or languages
    digest = _in_language(readings, request, first)
    for code in () if _quotes_a_text(digest, request) else others:
        if _quotes_a_text(
            other := _in_language(readings, replace(request, headline=""), code), request
        ):
            return replace(other, gist=digest.gist, entities=digest.entities)
    return digest


def _in_language(readings: Readings, request: DigestRequest, code: str) -> Digest:
    rows = [row for row, report in enumerate(request.reports) if report.language == code]
    own = replace(request, reports=tuple(request.reports[row] for row in rows))
    parse = partial(readings.parse, language=code)
    return _renumbered(summarize.digest(parse=parse, embed=readings.embed, **vars(own)), rows)


def _quotes_a_text(digest: Digest, request: DigestRequest) -> bool:
    return any(each.text in request.reports[each.article].text for each in digest.summary)


def _renumbered(part: Any, rows: Sequence[int]) -> Any:
    """With every `article` in it counted among all the story's reports."""
    if isinstance(part, tuple):
        return tuple(_renumbered(each, rows) for each in part)
    if not is_dataclass(part):
        return part
    kind: Any = type(part)
    fields = vars(part).items()
    return kind(**{k: rows[v] if k == "article" else _renumbered(v, rows) for k, v in fields})
