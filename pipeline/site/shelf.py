"""The kept editions. Most are only looked at through a small overview, which is cached."""

from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from pydantic import TypeAdapter

from pipeline.archive import Archive
from pipeline.edition.records import Counts, Edition, SourceHealth, Story
from pipeline.hashing import digest_of
from pipeline.site.addresses import edition_path
from pipeline.site.layout import front_of
from pipeline.site.templates import Templates

EDITIONS_IN_MEMORY = 8


@dataclass(frozen=True)
class Overview:
    date: date
    digest: str
    counts: Counts
    leads: dict[str, str]  # Their paths and headlines.
    topics: list[str]
    sources: tuple[SourceHealth, ...]
    backlinks: dict[str, list[str]]  # By each story's path, the earlier pages that it mentions.


_JSON = TypeAdapter(Overview)


class Shelf:
    def __init__(self, archive: Archive, templates: Templates) -> None:
        self._archive = archive
        self._templates = templates
        self.edition = lru_cache(EDITIONS_IN_MEMORY)(self._load)
        digests = archive.editions.digests()
        self.overviews = [self._overview(day, digest) for day, digest in digests.items()]
        self.pages = archive.editions.all_pages() | set(map(edition_path, digests))
        # A story or picture that several editions have gets its page from the last of them.
        self.written_by = {day: set(archive.editions.pages_written_by(day)) for day in digests}

    def own_stories(self, day: date) -> list[Story]:
        return [s for s in self.edition(day).stories if s.path in self.written_by[day]]

    def _load(self, day: date) -> Edition:
        edition = self._archive.editions.of(day)
        if self._templates.config.site.pictures != "off":
            return edition
        stories = tuple(replace(story, pictures=()) for story in edition.stories)
        return replace(edition, stories=stories, pictures=())

    def _overview(self, day: date, digest: str) -> Overview:
        key = digest_of("overview", self._templates.version, digest)
        if cached := self._archive.cache.get([key]):
            return _JSON.validate_json(cached[key])
        edition = self.edition(day)
        labelled = [*(s.topics for s in edition.stories), *(a.topics for a in edition.others)]
        leads = front_of(edition, len(edition.stories)).leads
        overview = Overview(
            date=day,
            digest=digest,
            counts=edition.counts,
            leads={lead.story.path: lead.story.headline for lead in leads},
            topics=sorted({topic for topics in labelled for topic in topics}),
            sources=edition.sources,
            backlinks={story.path: _backlinks(story) for story in edition.stories},
        )
        self._archive.cache.put({key: _JSON.dump_json(overview)})
        return overview


def _backlinks(story: Story) -> list[str]:
    nights = [edition_path(night.date) for night in story.nights]
    return [*nights, story.follows.path] if story.follows else nights
