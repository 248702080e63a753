"""What the sources page says of each source."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from urllib.parse import urlsplit

from pipeline.edition.records import SourceHealth
from pipeline.site.shelf import Overview

NIGHTS = 14


@dataclass(frozen=True)
class SourceRecord:
    tonight: SourceHealth
    home: str  # A feed's own address may hold a password or a key.
    nights: list[tuple[date, SourceHealth | None]]
    most: int
    last_answer: date | None


def source_records(overviews: Sequence[Overview]) -> list[SourceRecord]:
    """The newest edition's sources, those that failed first."""
    reports = [(o.date, {source.url: source for source in o.sources}) for o in overviews]
    records = []
    for source in overviews[-1].sources:
        nights = [(day, by_url.get(source.url)) for day, by_url in reports]
        parts = urlsplit(source.url)
        records.append(
            SourceRecord(
                tonight=source,
                home=f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}/",
                nights=nights[-NIGHTS:],
                most=max(night.kept for _, night in nights[-NIGHTS:] if night),
                last_answer=max((d for d, n in nights if n and n.answered), default=None),
            )
        )
    return sorted(records, key=lambda r: (r.tonight.answered, r.tonight.name.casefold()))
