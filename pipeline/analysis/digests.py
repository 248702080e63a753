"""All that is printed of each story."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter

import summarize
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.model_files import ENGLISH_EMBEDDER
from pipeline.analysis.models import Models
from pipeline.runtime import NightdeskError, code_version, digest_of
from summarize import Digest, Report
from summarize.ranker import WEIGHTS, shipped_embedder
from summarize.state import State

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
    # Multilingual vectors are mapped into the English embedder's space, so they count as its.
    if (fitted := shipped_embedder()) != ENGLISH_EMBEDDER.name:
        raise NightdeskError(f"{WEIGHTS} was trained on {fitted}, not on {ENGLISH_EMBEDDER.name}.")
    version = analyzer.models.version, code_version("summarize")
    keys = [digest_of("digest", version, request) for request in requests]
    results = analyzer.cached(partial(_digest, analyzer.models), keys, requests.__getitem__, 1)
    return [_JSON.validate_json(result) for result in results]


def _digest(models: Models, requests: Sequence[DigestRequest]) -> list[bytes]:
    results = []
    for request in requests:
        language = request.reports[request.state.tellers[0].titled].language
        parse = partial(models.parse, language=language)
        digest = summarize.digest(parse=parse, embed=models.embed, **vars(request))
        results.append(_JSON.dump_json(digest))
    return results
