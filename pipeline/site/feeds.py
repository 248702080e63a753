"""Atom feeds of the latest editions' stories."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from uuid import NAMESPACE_URL, uuid5

from pipeline.records import Story
from pipeline.site.kept import KeptEditions
from pipeline.site.layout import last_report
from pipeline.site.pages import File, Pages

# A feed reader that was off for a weekend misses nothing.
EDITIONS = 3
FILE_NAME = "feed.xml"


@dataclass(frozen=True)
class Entry:
    id: str
    date: date  # Of its edition.
    updated: datetime
    story: Story
    section: str  # Its title.


def recent_entries(kept: KeptEditions) -> list[Entry]:
    """Each story once, as it was last told; the newest edition's first."""
    editions = [kept.edition(overview.date) for overview in kept.overviews[: -EDITIONS - 1 : -1]]
    return [
        Entry(
            _urn(story.path),
            edition.date,
            last_report(story) or edition.since,
            story,
            edition.section_names()[story.section],
        )
        for edition in editions
        for story in kept.own_stories(edition.date)
    ]


def feed(
    pages: Pages, base_url: str | None, folder: str, name: str | None, entries: Sequence[Entry]
) -> File:
    """Without `base_url`, links are relative to the feed, as Atom allows."""
    path = folder + FILE_NAME
    base = base_url.removesuffix("index.html").rstrip("/") + "/" if base_url else ""
    return pages.render(
        "feed.xml",
        path,
        pages.edition,
        id=_urn(base + path),
        base=base or "../" * path.count("/"),
        folder=folder,
        name=name,
        updated=max((entry.updated for entry in entries), default=pages.edition.since),
        entries=entries,
    )


def _urn(address: str) -> str:
    return uuid5(NAMESPACE_URL, f"nightdesk:{address}").urn
