"""`extract` and `feed`."""

from dataclasses import asdict
from pathlib import Path

import crawler
from crawler.addresses import clean_url
from pipeline.commands.filters.streams import Files, emit, records
from pipeline.intake import STANDARD_INPUT, PageRecord, is_page, read_whole
from pipeline.runtime import NightdeskError, UsageError


def extract(files: Files, url: str | None) -> None:
    paths = files or [STANDARD_INPUT]
    if url or all(map(is_page, paths)):
        for path in paths:
            _emit_page(str(path), crawler.extract(read_whole(path), _checked(url) if url else ""))
    else:
        for record in records(files, PageRecord):
            _emit_page(record.id, crawler.extract(record.html, record.url))


def feed(file: Path, url: str) -> None:
    try:
        entries = crawler.read_feed(read_whole(file), _checked(url))
    except crawler.FeedError as error:
        raise NightdeskError(f"{file}: {error}") from None
    for entry in entries:
        emit(url=entry.url, title=entry.title, published=entry.published)


def _checked(url: str) -> str:
    try:
        clean_url(url)
    except ValueError:
        raise UsageError(f"--url {url} is not a web address. Begin it with https://") from None
    return url


def _emit_page(page_id: object, page: crawler.Page) -> None:
    article = page.article
    emit(
        id=page_id,
        is_article=page.is_article,
        refusal=page.refusal,
        url=article.url,
        source=article.source,
        title=article.title,
        published=article.published,
        language=page.language,
        text=article.text,
        images=[asdict(picture) for picture in article.pictures],
    )
