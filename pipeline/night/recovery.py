"""The site keeps a spare of each edition, from which a lost or older archive gets it back."""

import gzip
import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from crawler import Article, Picture
from crawler.extraction import PictureError, copy_picture
from pipeline.records import Edition, picture_path
from pipeline.site import EDITION, Part, read_manifest
from pipeline.storage import Archive

SPARES = ".nightdesk-editions"
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def spare_parts(archive: Archive) -> Iterator[Part]:
    def files(day: date) -> Iterator[tuple[str, bytes]]:
        packed = gzip.compress(archive.editions.of(day).to_json(), compresslevel=3, mtime=0)
        yield f"{SPARES}/{day}.json.gz", packed

    for day, digest in archive.editions.digests().items():
        yield Part(f"spare {day}", digest, partial(files, day))


def restore_editions(archive: Archive, output: Path) -> tuple[list[date], list[date]]:
    """Of the site's editions that the archive lacks: those read back, and those that cannot be.

    An archive from a backup also lacks what was added to an edition since, or withdrawn from it.
    """
    manifest = read_manifest(output)
    names = [*manifest.parts, *(path.name for path in output.glob(f"{SPARES}/*.json.gz"))]
    on_site = set() if manifest.fiction else {day for name in names if (day := _date_in(name))}
    restored, unreadable, kept = [], [], archive.editions.digests()
    for day in sorted(on_site):
        spare = manifest.parts.get(f"spare {day}")
        if day in kept and (not spare or archive.editions.has_held(spare.stamp)):
            continue
        if not (edition := _read(output, day)):
            unreadable += [day] * (day not in kept)
        elif not edition.fiction and (day not in kept or _supersedes(edition, archive)):
            if day in kept:
                archive.withdrawals.add_ids(_ids(archive.editions.of(day)) - _ids(edition))
            _restore_pictures(archive, output, edition)
            archive.editions.add(edition)
            restored.append(day)
    if restored and restored[-1] == max(archive.editions.digests()):
        _restore_articles(archive, archive.editions.of(restored[-1]))
    return restored, unreadable


def _supersedes(edition: Edition, archive: Archive) -> bool:
    kept = archive.editions.of(edition.date)
    return edition != kept and edition.until >= kept.until


def _ids(edition: Edition) -> set[str]:
    return {listing.id for listing in edition.listings()}


def parts_left_in_place(output: Path, days: Collection[date]) -> list[Part]:
    """The files of editions that cannot be rendered again, as they are."""

    def files(names: list[str]) -> Iterator[tuple[str, bytes]]:
        return ((name, (output / name).read_bytes()) for name in names if (output / name).is_file())

    parts = read_manifest(output).parts if days else {}
    return [
        Part(name, written.stamp, partial(files, written.files))
        for name, written in parts.items()
        if _date_in(name) in days
    ]


def _date_in(name: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(found[0]) if (found := _DATE.search(name)) else None
    return None


def _read(output: Path, day: date) -> Edition | None:
    with suppress(OSError, EOFError, ValueError, zlib.error):
        return Edition.from_json(gzip.decompress((output / SPARES / f"{day}.json.gz").read_bytes()))
    with suppress(OSError, ValueError):
        newest = Edition.from_json((output / EDITION).read_bytes())
        return newest if newest.date == day else None
    return None


def _restore_articles(archive: Archive, edition: Edition) -> None:
    """As teasers, from what was printed of them. Or the next run would drop their stories."""
    printed: defaultdict[str, list[str]] = defaultdict(list)
    for story in edition.stories:
        for sentence in story.summary:
            printed[story.articles[sentence.article].id].append(sentence.text)
        for version in story.versions:
            printed.setdefault(story.articles[version.article].id, list(version.passage))
    pictures: defaultdict[str, list[Picture]] = defaultdict(list)
    for photo in edition.pictures:
        picture = Picture(photo.url or photo.path, photo.caption, photo.credit)
        pictures[photo.article.id].append(picture)
    for listing in edition.listings():
        if not archive.articles.with_id(listing.id):
            text = "\n".join(printed[listing.id]) or listing.opening
            article = Article(listing.url, listing.source, listing.title, listing.published, text)
            article = replace(article, pictures=tuple(pictures[listing.id]), partial=True)
            with suppress(ValueError):  # A saved article may have had no web address.
                archive.articles.add(replace(article, language=listing.language), edition.until)


def _restore_pictures(archive: Archive, output: Path, edition: Edition) -> None:
    for photo in edition.pictures:
        with suppress(OSError, PictureError):  # The site may only link to it.
            jpeg = (output / picture_path(photo.id)).read_bytes()
            # Its id is a hash of these bytes, so they are stored, and not the new copy's.
            archive.pictures.add(replace(copy_picture(photo.url or photo.path, jpeg), jpeg=jpeg))
