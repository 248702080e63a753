"""What the crawler is given, and what it yields."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Protocol

# The key of the visit that notes a source's crawl begins so, and its address follows.
SOURCE_VISIT = "source "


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
    language: str = ""  # Two letters, once it has been read as one of a paper's languages.
    listed_by: tuple[str, ...] = ()  # The caller's keys for the sources that led to it.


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
    """A note on a page, feed, picture or host, so that a later crawl need not ask again."""

    key: str
    at: datetime
    notes: Mapping[str, str] = field(default_factory=dict)  # Such as validators.


@dataclass(frozen=True)
class Fetched:
    """An article, with the visits that record its fetch. Store all or none."""

    article: Article
    visits: tuple[Visit, ...]
    source: Source  # That led to it.


@dataclass(frozen=True)
class Withdrawal:
    """The publisher has removed an article of an earlier crawl, or asks that it be left out."""

    url: str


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
    advice: str | None = None  # What the owner might do, if the source needs attention.
    found_by: str = ""  # `feed`, `sitemap` or `links`.
    # Articles set aside for their language, by its code. `refused` counts them too.
    other_languages: Mapping[str, int] = field(default_factory=dict)
    listed: tuple[str, ...] = ()  # The addresses in its feeds and sitemaps, whoever fetched them.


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
    html: str = ""  # The feed's own text.
    categories: tuple[str, ...] = ()
    language: str | None = None  # As a news sitemap gives it.
    origin: str | None = None  # The publisher's site, as an aggregator's feed gives it.
    is_listing: bool = False  # It names a sitemap or a feed, not a page.
    picture: Picture | None = None  # As its feed offers it.


@dataclass(frozen=True)
class CrawlSettings:
    """The window and the budgets of one crawl."""

    since: datetime
    until: datetime
    now: datetime  # Visits are stamped with it.
    allowed_hosts: tuple[str, ...] = ()  # Host names without a port. Empty allows any.
    articles_per_source: int = 60
    seconds_per_source: float = 600
    seconds_per_night: float = 3600
    depth: int = 4  # Links followed from a home page that has no feed or sitemap.
    delay: float = 1.0  # Seconds between requests to one host.
    languages: tuple[str, ...] = ("en",)  # That the paper reads, its own first.
    pictures: bool = True
    certificates: Path | None = None  # Authorities to trust beside the system's, as PEM.
    linked_pictures: bool = False  # Readers will fetch them, with no referrer, so the crawl does.


Finding = Fetched | Withdrawal | PictureFile | Visit | SourceReport


class Memory(Protocol):
    """What earlier crawls saw. It is pickled, and read in the crawl's own process."""

    def visit(self, key: str) -> Visit | None:
        """The latest visit that a crawl yielded under this key."""

    def pictures_of(self, url: str, since: datetime) -> Sequence[Picture]:
        """Those of the stored article at this address, unless it is older than `since`."""

    def has_picture(self, url: str) -> bool:
        """Whether the file from this address is stored."""


class Peers(Protocol):
    """What crawls that run at once agree on: each host's pace, and who fetches what.

    It is pickled, as `Memory` is.
    """

    def take_turn(self, site: str, delay: float) -> float:
        """0 if the turn is now this crawl's, else the seconds to wait, which may be infinite."""

    def end_turn(self, site: str, rest: float) -> None:
        """The host is to have at least `rest` seconds of quiet."""

    def slow_down(self, site: str, delay: float) -> None:
        """From now on, leave at least `delay` seconds between the host's turns."""

    def claim(self, keys: Collection[str], source: str) -> bool:
        """Give all the keys to the source with this address, unless another has one of them."""

    def unclaim(self, key: str) -> None:
        """Leave the key to whichever source asks next."""

    def claimant(self, key: str) -> str | None:
        """The address of the source that has the key."""
