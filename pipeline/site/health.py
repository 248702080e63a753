"""What the sources page says of each source."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from urllib.parse import urlsplit

from pipeline.records import SourceHealth
from pipeline.site.kept import Overview

NIGHTS = 14


@dataclass(frozen=True)
class SourceRecord:
    tonight: SourceHealth
    home: str
    feed: str | None  # Its path, where that tells it from another of the same name.
    nights: list[tuple[date, SourceHealth | None]]
    most: int
    last_answer: date | None


def source_records(overviews: Sequence[Overview]) -> list[SourceRecord]:
    """The newest edition's sources, those in trouble first."""
    reports = [(o.date, {source.id: source for source in o.sources}) for o in overviews]
    names = Counter(source.name for source in overviews[-1].sources)
    records = []
    for source in overviews[-1].sources:
        nights = [(day, by_id.get(source.id)) for day, by_id in reports]
        parts = urlsplit(source.url)
        records.append(
            SourceRecord(
                tonight=source,
                home=f"{parts.scheme}://{parts.netloc}/",
                feed=parts.path if names[source.name] > 1 else None,
                nights=nights[-NIGHTS:],
                most=max(night.kept for _, night in nights[-NIGHTS:] if night),
                last_answer=max((d for d, n in nights if n and n.answered), default=None),
            )
        )
    return sorted(records, key=lambda record: _urgency(record.tonight))


def _urgency(source: SourceHealth) -> tuple[bool, bool, str]:
    return source.answered, source.status == "ok", source.name.casefold()
