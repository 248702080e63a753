"""What an edition says of its sources. It is published, so it holds no password or key."""

import re

from crawler.records import SourceReport
from pipeline.records import SourceHealth
from pipeline.runtime import id_of

_ADDRESS = re.compile(r"(https?://)(?:[^/?#\s]*@)?([^?#\s]*)\S*", re.IGNORECASE)


def source_health(report: SourceReport) -> SourceHealth:
    return SourceHealth(
        id=id_of(report.source.url),
        name=_without_secrets(report.source.name),
        url=_without_secrets(report.source.url),
        answered=report.answered,
        status=_without_secrets(report.status),
        kept=report.kept,
        refused=dict(report.refused),
    )


def _without_secrets(text: str) -> str:
    return _ADDRESS.sub(r"\1\2", text)
