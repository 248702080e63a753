"""What an edition says of its sources. It is published, so it holds no password or key."""

import re
from collections.abc import Sequence
from urllib.parse import parse_qsl, urlsplit

from crawler.records import SourceReport
from pipeline.records import SourceHealth
from pipeline.runtime import id_of

_ADDRESS = re.compile(r"(https?://)(?:[^/?#\s]*@)?([^?#\s]*)\S*", re.IGNORECASE)
# The names in a query that choose what a feed is about. Any other may be that of a key.
_SUBJECT = re.compile(
    r"q|s|query|search|(?:best-)?(?:cat|category|section|topic|tag|channel|edition|region)s?"
    r"(?:[_-]?(?:id|name))?|post_type|lang|language|locale|hl|gl|country",
    re.IGNORECASE,
)


def source_health(report: SourceReport, among: Sequence[SourceReport] = ()) -> SourceHealth:
    """`among` has all the night's sources, so that two at one address can be told apart."""
    url = _without_secrets(report.source.url)
    twins = [other.source.url for other in among if _without_secrets(other.source.url) == url]
    return SourceHealth(
        id=id_of(report.source.url),
        name=_without_secrets(report.source.name),
        url=url,
        answered=report.answered,
        status=_without_secrets(report.status),
        kept=report.kept,
        refused=dict(report.refused),
        advice=_without_secrets(report.advice or ""),
        query=_subject(report.source.url) if twins[1:] else "",
    )


def _subject(url: str) -> str:
    pairs = parse_qsl(urlsplit(url).query)
    return "&".join(f"{name}={value}" for name, value in pairs if _SUBJECT.fullmatch(name))


def _without_secrets(text: str) -> str:
    return _ADDRESS.sub(r"\1\2", text)
