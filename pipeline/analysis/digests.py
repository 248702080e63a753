"""The gist, summary, entities and disputed figures of each story."""

from collections.abc import Sequence
from dataclasses import dataclass, is_dataclass, replace
from functools import partial
from typing import Any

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
    return [_JSON.dump_json(_in_first_language(models, request)) for request in requests]


def _in_first_language(models: Models, request: DigestRequest) -> Digest:
    """From the reports in the first of the paper's languages that tells the latest state.

    If those have only titles, the summary quotes the next language that has a sentence.
    """
    current = {report.language for report in request.reports if report.current}
    first, *others = [code for code in models.languages if code in current] or models.languages
    digest = _in_language(models, request, first)
    for code in () if _quotes_a_text(digest, request) else others:
        if _quotes_a_text(
            other := _in_language(models, replace(request, headline=""), code), request
        ):
            return replace(other, gist=digest.gist, entities=digest.entities)
    return digest


def _in_language(models: Models, request: DigestRequest, code: str) -> Digest:
    rows = [row for row, report in enumerate(request.reports) if report.language == code]
    own = replace(request, reports=tuple(request.reports[row] for row in rows))
    parse = models.parse if code == "en" else partial(models.parse, language=code)
    return _renumbered(summarize.digest(parse=parse, embed=models.embed, **vars(own)), rows)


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
