"""Atom feeds of the latest editions' stories and lone articles."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from uuid import NAMESPACE_URL, uuid5

from pipeline.records import Edition, Listing, Story, story_path
from pipeline.site.addresses import site_address
from pipeline.site.kept import KeptEditions
from pipeline.site.layout import newest_first
from pipeline.site.pages import Pages
from pipeline.site.templates import File

FILE_NAME = "feed.xml"


@dataclass(frozen=True)
class Entry:
    id: str
    date: date  # Of its edition.
    updated: datetime
    story: Story
    section: str  # Its title.


@dataclass(frozen=True)
class ArticleEntry:
    id: str
    date: date
    updated: datetime
    article: Listing
    section: str


def story_entry(edition: Edition, story: Story) -> Entry:
    updated, section = story.last_news() or edition.since, edition.section_names()[story.section]
    return Entry(_urn(story_path(story.id)), edition.date, updated, story, section)


def article_entry(edition: Edition, article: Listing) -> ArticleEntry:
    updated, section = article.published or edition.until, edition.section_names()[article.section]
    return ArticleEntry(_urn(f"articles/{article.id}"), edition.date, updated, article, section)


def recent_entries(kept: KeptEditions) -> list[Entry]:
    """Each story once, as it was last told; the newest edition's first."""
    return [
        story_entry(kept.edition(day), story)
        for day in kept.recent()
        for story in kept.stories_written_by(day)
    ]


def recent_articles(kept: KeptEditions) -> list[ArticleEntry]:
    """Each lone article once, unless it has joined a story since."""
    entries, later = [], set[str]()
    for edition in map(kept.edition, kept.recent()):
        lone = (article for article in newest_first(edition.others) if article.id not in later)
        entries += [article_entry(edition, article) for article in lone]
        later.update(article.id for article in edition.listings())
    return entries


def feed(
    pages: Pages,
    base_url: str | None,
    folder: str,
    name: str | None,
    entries: Sequence[Entry],
    articles: Sequence[ArticleEntry] = (),
) -> File:
    """Without `base_url`, links are relative to the feed, as Atom allows."""
    path = folder + FILE_NAME
    times = [*(entry.updated for entry in entries), *(entry.updated for entry in articles)]
    return pages.render(
        "feed.xml",
        path,
        pages.edition,
        id=_urn(site_address(pages.edition.site_id or base_url) + path),
        base=site_address(base_url) or "../" * path.count("/"),
        folder=folder,
        name=name,
        updated=max(times, default=pages.edition.since),
        entries=entries,
        articles=articles,
    )


def _urn(address: str) -> str:
    return uuid5(NAMESPACE_URL, f"nightdesk:{address}").urn
