"""Sitemaps, news sitemaps, their indexes, and the `Sitemap:` lines of robots.txt."""

import html
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime

from lxml import etree

from crawler.addresses import resolve
from crawler.dates import parse_date
from crawler.extraction import language_code
from crawler.listings.errors import FeedError, check_nesting
from crawler.records import Entry
from crawler.robots import parse_robots
from crawler.text import tidy

MAX_ENTRIES = 200_000  # Four times what the protocol allows, since some sites overstep it.
MAX_TAGS_AN_ENTRY = 100_000
NEWS_FIELDS = ("{*}title", "{*}publication_date", "{*}language")


def sitemap_entries(pieces: Iterable[bytes], url: str) -> Iterator[Entry]:
    """Yield the entries in the file's order, holding one piece of it at a time."""
    parser = etree.XMLPullParser(
        tag=("{*}url", "{*}sitemap"),
        recover=True,
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
    )
    entries = loose_tags = 0
    for piece in pieces:
        if (loose_tags := loose_tags + piece.count(b"<")) > MAX_TAGS_AN_ENTRY:
            raise FeedError(f"the sitemap has over {MAX_TAGS_AN_ENTRY:,} tags in one entry")
        try:
            parser.feed(piece)
        except etree.XMLSyntaxError as error:
            raise FeedError("the sitemap is damaged") from error
        check_nesting(parser.feed_error_log)
        for _, element in parser.read_events():
            if (entries := entries + 1) > MAX_ENTRIES:
                raise FeedError(f"the sitemap has more than {MAX_ENTRIES:,} entries")
            if entry := _entry(element, url):
                yield entry
            loose_tags = 0
            element.clear()
            while element.getprevious() is not None:
                del element.getparent()[0]


def _entry(element: etree._Element, url: str) -> Entry | None:
    fields: dict[str, str] = {}
    for child in element.iterchildren("{*}loc", "{*}lastmod", "{*}news"):
        for field in child.iter(NEWS_FIELDS) if len(child) and not _text(child) else [child]:
            fields.setdefault(field.tag.rpartition("}")[2], _text(field))
    if not (link := resolve(url, fields.get("loc"))):
        return None
    updated = _date(fields.get("lastmod"))
    return Entry(
        url=link,
        title=tidy(html.unescape(fields["title"])) or None if "title" in fields else None,
        published=_date(fields.get("publication_date")) or updated,
        updated=updated,
        language=language_code(fields.get("language")),
        is_listing=element.tag.endswith("sitemap"),
    )


def _text(element: etree._Element) -> str:
    """With the entities that XML does not define, such as `&nbsp;`, as they were written."""
    entities = (f"{each.text}{each.tail or ''}" for each in element.iterchildren(etree.Entity))
    return "".join([element.text or "", *entities] if len(element) else element.text or "").strip()


def _date(text: str | None) -> datetime | None:
    # Nearly every date is in the protocol's own form, which is read a hundred times faster so.
    with suppress(ValueError):
        date = datetime.fromisoformat(f"{text}T00Z" if text and len(text) == 10 else text or "")
        if date.tzinfo and 1971 < date.year < 9000:
            return date
    return parse_date(text)


def text_entries(data: bytes, url: str) -> Iterator[Entry]:
    """The protocol's plainest form: one address to a line."""
    for line in data.decode(errors="replace").splitlines():
        if line.startswith("http") and (link := resolve(url, line)):
            yield Entry(link)


def robots_entries(data: bytes, url: str) -> Iterator[Entry]:
    for line in parse_robots(data).sitemaps:
        if link := resolve(url, line):
            yield Entry(link, is_listing=True)
