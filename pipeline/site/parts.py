"""Divides the site into parts, so that a night renders only what it changed."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from pipeline.runtime import id_of
from pipeline.site import search
from pipeline.site.addresses import edition_path
from pipeline.site.browser import browser_files, picture_page
from pipeline.site.kept import KeptEditions, Overview
from pipeline.site.latest import latest_files
from pipeline.site.pages import File, Neighbours, Pages
from pipeline.site.publishing import EDITION, FRONT_PAGE, Part
from pipeline.site.templates import Templates
from pipeline.storage import Archive


def site_parts(archive: Archive, templates: Templates, overviews: Sequence[Overview]) -> list[Part]:
    return list(_Site(archive, templates, overviews).parts())


class _Site:
    def __init__(
        self, archive: Archive, templates: Templates, overviews: Sequence[Overview]
    ) -> None:
        self._archive = archive
        self._templates = templates
        self._kept = KeptEditions(archive, templates, overviews)

    def parts(self) -> Iterator[Part]:
        kept, stamp = self._kept, partial(id_of, self._templates.version)
        yield Part("assets", stamp(), self._templates.assets)
        days = [None, *(overview.date for overview in kept.overviews), None]
        contents = {}
        for index, overview in enumerate(kept.overviews):
            day, neighbours = overview.date, Neighbours(days[index], days[index + 2])
            own = sorted(kept.written_by[day])
            contents[day] = id_of(overview.digest, own)
            # A story's page loses a link when the edition that it leads to leaves the archive.
            links = [
                to for path in own for to in overview.backlinks.get(path, ()) if to in kept.pages
            ]
            stories = partial(self._stories, day)
            yield Part(f"stories {day}", stamp(contents[day], links, not neighbours.next), stories)
            front = partial(self._front, day, neighbours)
            yield Part(f"edition {day}", stamp(overview.digest, neighbours), front)
            if not neighbours.next:
                yield Part("latest", stamp(contents), partial(self._latest, day, neighbours))
        for folder, week in search.weeks(kept).items():
            files = partial(search.index_files, kept, self._templates, folder, week)
            yield Part(folder, stamp([contents[day] for day in week]), files)

    def _pages(self, day: date) -> Pages:
        current = day == self._kept.overviews[-1].date
        return Pages(self._templates, self._kept.edition(day), current=current)

    def _stories(self, day: date) -> Iterator[File]:
        pages, own = self._pages(day), self._kept.written_by[day]
        edition = pages.edition
        stories = {story.id: story for story in edition.stories}
        for photo in edition.pictures:
            if photo.page in own:
                if not self._templates.link_of(photo):
                    yield photo.path, self._archive.pictures.jpeg(photo.id)
                yield picture_page(pages.render, edition, photo, stories.get(photo.story or ""))
        for story in self._kept.own_stories(day):
            yield pages.story(story, self._kept.pages)
        for path, target in edition.moved.items():
            if path in own:
                yield pages.forward(path, target)

    def _front(self, day: date, neighbours: Neighbours) -> Iterator[File]:
        yield self._pages(day).front(edition_path(day), neighbours)

    def _latest(self, day: date, neighbours: Neighbours) -> Iterator[File]:
        pages = self._pages(day)
        yield from latest_files(pages, self._kept, self._templates.config.site)
        if pages.edition.pictures:
            yield from browser_files(pages.render, pages.edition)
        yield pages.front(FRONT_PAGE, neighbours)
        yield EDITION, pages.edition.to_json()
