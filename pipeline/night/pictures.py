"""Keeps the kept editions' pictures within `site.picture_megabytes`."""

from dataclasses import replace

from pipeline.records import Edition, pictures_among
from pipeline.storage import Archive

# The pictures that a story keeps at each step. The first takes only the lone articles'.
STEPS = (None, 1, 0)


def thin_pictures(archive: Archive, megabytes: float) -> None:
    """The oldest editions lose theirs first, and the newest none."""
    editions = archive.editions

    def fits() -> bool:
        return archive.pictures.size_of(pictures_among(editions.all_pages())) <= megabytes * 10**6

    for most in STEPS:
        for day in list(editions.digests())[:-1]:
            if fits():
                return
            if (thinned := _thinned(edition := editions.of(day), most)) != edition:
                editions.add(thinned)


def _thinned(edition: Edition, most: int | None) -> Edition:
    stories = tuple(replace(story, pictures=story.pictures[:most]) for story in edition.stories)
    shown = {photo.page for story in stories for photo in story.pictures}
    pictures = tuple(photo for photo in edition.pictures if photo.page in shown)
    return replace(edition, stories=stories, pictures=pictures)
