"""`--from`: articles and pictures out of JSON Lines, saved pages and WARC files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from itertools import islice
from pathlib import Path

from crawler import Article, Page, Picture, extract
from crawler.extraction import PictureError, copy_picture, read_warc
from crawler.records import PictureFile
from pipeline.intake.jsonl import STANDARD_INPUT, Refusals, read_records, read_whole
from pipeline.intake.records import ImageRecord, SavedArticle
from pipeline.runtime import NightdeskError, UsageError, Workers, id_of

PAGES = (".html", ".htm", ".xhtml")
WARCS = (".warc",)
LINES = (".jsonl", ".ndjson", ".json")
# So many pieces are read ahead of the workers: it bounds memory.
READ_AHEAD = 64


@dataclass(frozen=True)
class SavedPage:
    place: str
    url: str
    html: bytes | str
    source: str = ""
    published: datetime | None = None  # Given with the page, it overrides the page's own.


@dataclass(frozen=True)
class SavedPicture:
    place: str
    url: str
    data: bytes


@dataclass(frozen=True)
class Refused:
    kind: str
    place: str
    cause: str


def saved_files(paths: Sequence[Path]) -> list[Path]:
    """The files named, and those of a known kind inside the folders named."""
    files = []
    for path in paths:
        if path.is_dir():
            inside = [p for p in path.rglob("*") if _suffix(p) in PAGES + WARCS + LINES]
            if not inside:
                raise UsageError(f"--from {path} holds no .jsonl, .html or .warc file.")
            files += sorted(p for p in inside if p.is_file())
        elif path == STANDARD_INPUT or path.exists():
            files.append(path)
        else:
            raise UsageError(
                f"--from {path} does not exist. Name a JSON Lines, HTML or WARC file, or a folder."
            )
    return files


def read_saved(
    path: Path, zone: tzinfo, workers: Workers, refusals: Refusals
) -> Iterator[Article | Page | PictureFile]:
    pieces = _pieces(path, zone, refusals)
    while batch := list(islice(pieces, READ_AHEAD)):
        yield from (piece for piece in batch if isinstance(piece, Article))
        raw = [piece for piece in batch if not isinstance(piece, Article)]
        for found in workers.map(_convert, raw):
            if isinstance(found, Refused):
                refusals.add(found.kind, found.place, found.cause)
            else:
                yield found


def is_page(path: Path) -> bool:
    return _suffix(path) in PAGES


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _pieces(
    path: Path, zone: tzinfo, refusals: Refusals
) -> Iterator[Article | SavedPage | SavedPicture]:
    if _suffix(path) in PAGES + WARCS:
        try:
            yield from (
                [SavedPage(str(path), "", read_whole(path))]
                if is_page(path)
                else _warc(path, refusals)
            )
        except (NightdeskError, ValueError, OSError) as error:
            refusals.add("damaged file", str(path), str(error))
        return
    for record in read_records(path, SavedArticle, refusals, zone):
        if record.html and not record.text:
            yield SavedPage(record.url, record.url, record.html, record.source, record.published)
            continue
        pictures = []
        for image in record.images:
            try:
                file = _picture_beside(path, image)
            except (NightdeskError, OSError, ValueError) as error:
                refusals.add("picture not read", f"{path}: picture {image.path}", str(error))
                continue
            pictures.append(Picture(file.url, image.caption or None, image.credit or None))
            yield file
        yield replace(record.article(), pictures=tuple(pictures))


def _warc(path: Path, refusals: Refusals) -> Iterator[SavedPage | SavedPicture]:
    for url, media_type, body in read_warc(path):
        if isinstance(body, ValueError):
            refusals.add("damaged record", f"{path}: {url}", str(body))
        elif media_type.startswith("image/"):
            yield SavedPicture(f"{path}: {url}", url, body)
        elif "html" in media_type:
            yield SavedPage(f"{path}: {url}", url, body)


def _picture_beside(path: Path, image: ImageRecord) -> SavedPicture:
    folder = path.parent.resolve()
    file = (folder / image.path.replace("\\", "/")).resolve()
    if not file.is_relative_to(folder):
        raise ValueError("it is outside the input's folder")
    if not file.is_file():
        raise ValueError("there is no such file")
    data = read_whole(file)
    return SavedPicture(str(file), f"saved:{id_of(data)}", data)


def _convert(piece: SavedPage | SavedPicture) -> Page | PictureFile | Refused:
    if isinstance(piece, SavedPicture):
        try:
            return copy_picture(piece.url, piece.data)
        except PictureError as error:
            return Refused("picture not read", piece.place, str(error))
    page = extract(piece.html, piece.url, piece.source)
    if page.is_article:
        published = piece.published or page.article.published
        return replace(page, article=replace(page.article, published=published))
    reason = page.refusal or "not an article"
    return Refused(reason, piece.place, reason)
