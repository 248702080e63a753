"""The shape of `edition.json`. It is public and stored: a later field needs a default."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from pydantic import TypeAdapter


@dataclass(frozen=True, kw_only=True)
class Listing:
    """An article, without its text."""

    id: str
    url: str
    source: str
    title: str
    published: datetime | None
    section: str
    new: bool  # Not in the edition of an earlier date.
    copy_of: int | None = None
    opinion: bool = False
    paywalled: bool = False
    partial: bool = False


@dataclass(frozen=True, kw_only=True)
class Sentence:
    text: str
    article: int
    new: bool
    support: int  # Other outlets that say the same.


@dataclass(frozen=True, kw_only=True)
class Entity:
    name: str
    kind: str
    names: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Photo:
    id: str
    path: str
    page: str
    width: int
    height: int
    caption: str | None
    credit: str | None
    labels: dict[str, str]  # Only those that are sure enough to show.


@dataclass(frozen=True, kw_only=True)
class StoryPhoto(Photo):
    article: int


@dataclass(frozen=True, kw_only=True)
class EditionPhoto(Photo):
    article: Listing
    story: str | None


@dataclass(frozen=True, kw_only=True)
class Story:
    id: str
    path: str
    group: str
    section: str
    topics: tuple[str, ...]
    event: str
    status: Literal["new", "continuing", "unchanged"]
    reports: int  # Publishers with a report of their own.
    outlets: int
    headline: str
    gist: str
    summary: tuple[Sentence, ...]
    entities: tuple[Entity, ...]
    articles: tuple[Listing, ...]
    pictures: tuple[StoryPhoto, ...]


@dataclass(frozen=True, kw_only=True)
class Group:
    id: str
    section: str
    keywords: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class SourceHealth:
    name: str
    url: str
    answered: bool
    status: str
    kept: int
    refused: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Counts:
    articles: int
    stories: int
    outlets: int


@dataclass(frozen=True, kw_only=True)
class Edition:
    version: Literal[1] = 1
    date: date
    since: datetime
    until: datetime
    fiction: bool
    counts: Counts
    stories: tuple[Story, ...]
    groups: tuple[Group, ...]
    others: tuple[Listing, ...]  # The window's articles that are in no story.
    pictures: tuple[EditionPhoto, ...]  # Those of all the window's articles.
    sources: tuple[SourceHealth, ...]

    def listings(self) -> list[Listing]:
        return [*(article for story in self.stories for article in story.articles), *self.others]

    def pages(self) -> set[str]:
        """Its addresses that another edition may have too."""
        return {story.path for story in self.stories} | {photo.page for photo in self.pictures}

    def to_json(self) -> bytes:
        return _JSON.dump_json(self)

    @staticmethod
    def from_json(data: bytes) -> "Edition":
        return _JSON.validate_json(data)


_JSON = TypeAdapter(Edition)
