"""What the crawler is given, and what it yields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True)
class Source:
    """A site that the owner chose. `url` is its home page, a feed or a sitemap."""

    name: str
    url: str


@dataclass(frozen=True)
class Picture:
    """A picture as an article shows it."""

    url: str
    caption: str | None = None
    credit: str | None = None


@dataclass(frozen=True)
class Article:
    """One report. `url` is its clean address, and `text` has one paragraph to a line."""

    url: str
    source: str
    title: str
    published: datetime | None
    text: str
    pictures: tuple[Picture, ...] = ()
    categories: tuple[str, ...] = ()  # As its feed or page names them.
    partial: bool = False  # The text is a feed's, or only the opening of the article.
    paywalled: bool = False
    live: bool = False  # A live blog.
    opinion: bool = False  # By the page's own metadata.


@dataclass(frozen=True)
class PictureFile:
    """A small JPEG copy of the picture at `url`."""

    url: str
    jpeg: bytes = field(repr=False)
    width: int
    height: int
    fingerprint: str  # A perceptual hash: 64 bits in hexadecimal.


@dataclass(frozen=True)
class Visit:
    """An address that was fetched, so that a later crawl need not fetch it again."""

    url: str
    at: datetime
    # Whatever else the crawler wants back next time, such as validators.
    notes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class SourceReport:
    """What one crawl made of one source."""

    source: Source
    answered: bool  # Its list of articles was read, or had not changed.
    status: str  # In words that the owner can act on.
    fetched: int = 0  # Pages requested.
    kept: int = 0  # Articles yielded.
    known: int = 0  # Entries passed over because an earlier crawl had them.
    pictures: int = 0
    refused: Mapping[str, int] = field(default_factory=dict)  # Counts by reason.


@dataclass(frozen=True)
class Page:
    """What extraction made of a page. `article` is filled as far as possible even if refused."""

    article: Article
    is_article: bool
    refusal: str | None = None
    language: str | None = None  # Two letters, or None if neither page nor text tells.


@dataclass(frozen=True)
class Entry:
    """One address in a feed or sitemap."""

    url: str
    title: str | None = None
    published: datetime | None = None  # Else the time of its last update.
    updated: datetime | None = None
    text: str = ""  # The feed's own text, one paragraph to a line.
    categories: tuple[str, ...] = ()
    is_sitemap: bool = False  # It comes from a sitemap index, and names another sitemap.


@dataclass(frozen=True)
class CrawlSettings:
    """The window and the budgets of one crawl."""

    since: datetime
    until: datetime
    now: datetime  # Visits are stamped with it.
    allowed_hosts: tuple[str, ...] = ()  # Host names without a port. Empty allows any.
    articles_per_source: int = 60
    seconds_per_source: float = 600
    depth: int = 4  # Links followed from a home page that has no feed or sitemap.
    delay: float = 1.0  # Seconds between requests to one host.
    language: str = "en"
    pictures: bool = True


Finding = Article | PictureFile | Visit | SourceReport


class Memory(Protocol):
    """What earlier crawls saw. It is pickled, and read in the crawl's own process."""

    def visit(self, url: str) -> Visit | None:
        """The latest visit that a crawl yielded for this address."""

    def missing_pictures(self, url: str) -> list[Picture]:
        """The pictures of the stored article at this address that have no file yet."""
