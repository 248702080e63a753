"""Divides the site into parts, so that a night renders only the editions that it changed."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pipeline.archive import Archive
from pipeline.config import Config
from pipeline.hashing import id_of
from pipeline.site.pages import Neighbours, Pages
from pipeline.site.publish import EDITION, FRONT_PAGE, Part


def edition_path(day: date) -> str:
    return f"editions/{day}/index.html"


def site_parts(archive: Archive, config: Config) -> list[Part]:
    pages = Pages(config)
    digests = archive.editions.digests()
    paths = [None, *map(edition_path, digests), None]
    parts = [Part("assets", pages.version, pages.assets)]
    for index, (day, digest) in enumerate(digests.items()):
        neighbours = Neighbours(paths[index], paths[index + 2])
        own = archive.editions.pages_written_by(day)
        files = partial(_files, archive, pages, day, neighbours, set(own))
        parts.append(Part(day.isoformat(), id_of(pages.version, digest, neighbours, own), files))
    return parts


def _files(
    archive: Archive, pages: Pages, day: date, neighbours: Neighbours, own: set[str]
) -> Iterator[tuple[str, bytes]]:
    edition = archive.editions.of(day)
    stories = {story.id: story for story in edition.stories}
    for photo in edition.pictures:
        if photo.page in own:
            yield photo.path, archive.pictures.jpeg(photo.id)
            yield pages.picture(edition, photo, stories.get(photo.story or ""))
    for story in edition.stories:
        if story.path in own:
            yield pages.story(edition, story)
    yield pages.front(edition, edition_path(day), neighbours)
    if not neighbours.next:
        yield pages.front(edition, FRONT_PAGE, neighbours)
        yield EDITION, edition.to_json()
