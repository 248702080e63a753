"""RSS, Atom, RDF, JSON Feed and sitemaps, told apart by their bytes."""

import codecs
import gzip
import html
import json
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from lxml import etree

from crawler.addresses import resolve
from crawler.dates import parse_date
from crawler.listings.sitemaps import read_sitemap
from crawler.records import Entry
from crawler.text import paragraphs, tidy

MAX_FEED_BYTES = 10 * 2**20
MAX_SITEMAP_BYTES = 50 * 2**20  # The sitemap protocol's own limit.
# Bytes that XML forbids. feedparser's recovery from them can alter other text.
FORBIDDEN = bytes(set(range(32)) - set(b"\t\n\r\x1b"))
# A CDATA section, which is kept, or an ampersand that opens no entity.
BARE_AMPERSAND = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w{1,32};)", re.DOTALL)
INLINE_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|cite|code|su[bp]|br|p|div)\b[^<>]*>")


class FeedError(ValueError):
    """The bytes are not a feed or sitemap that can be read."""


class NotAFeedError(FeedError):
    """The bytes are something else, such as a web page."""


def read_feed(data: bytes, url: str) -> list[Entry]:
    """The entries of a feed or sitemap, in its own order. Links are resolved against `url`."""
    data = _unpack(data)
    if not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.removeprefix(codecs.BOM_UTF8).translate(None, FORBIDDEN).strip()
        if not data.startswith(b"{"):
            data = BARE_AMPERSAND.sub(lambda found: found[1] or b"&amp;", data)
    if not data:
        raise FeedError("the file is empty")
    root = "json" if data.startswith(b"{") else _root_name(data)
    if root in ("urlset", "sitemapindex"):
        return list(read_sitemap(data, url))
    if root not in ("json", "rss", "feed", "rdf"):
        what = "a web page, not" if root == "html" else "not"
        raise NotAFeedError(f"this is {what} a feed or sitemap")
    if len(data) > MAX_FEED_BYTES:
        raise FeedError(f"the feed is larger than {MAX_FEED_BYTES >> 20} MiB")
    return list(_json_entries(data, url) if root == "json" else _xml_entries(data, url))


def _unpack(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_SITEMAP_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise FeedError("the gzip file is damaged") from error
    if len(data) > MAX_SITEMAP_BYTES:
        raise FeedError(f"the file is larger than {MAX_SITEMAP_BYTES >> 20} MiB")
    return data


def _root_name(data: bytes) -> str:
    starts = etree.iterparse(BytesIO(data), ("start",), recover=True, resolve_entities=False)
    try:
        return re.split("[}:]", next(starts)[1].tag)[-1].lower()
    except (StopIteration, etree.XMLSyntaxError):
        return ""


def _xml_entries(data: bytes, url: str) -> Iterator[Entry]:
    import feedparser

    # Given bytes, feedparser would first try them as a file name. Given the feed's address,
    # it would turn an opaque `guid` into a link.
    try:
        feed = feedparser.parse(BytesIO(data), sanitize_html=False, resolve_relative_uris=False)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise FeedError("the feed is damaged") from error
    if feed.bozo and not feed.entries and not feed.feed:
        raise FeedError("the feed is damaged")
    for item in map(dict, feed.entries):
        if link := resolve(url, _own_link(item)):
            bodies = [part["value"] for part in item.get("content", ())] + [item.get("summary", "")]
            updated = parse_date(item.get("updated"))
            terms = (tidy(html.unescape(tag["term"] or "")) for tag in item.get("tags", ()))
            yield Entry(
                url=link,
                title=tidy(html.unescape(INLINE_TAG.sub("", item.get("title", "")))) or None,
                published=parse_date(item.get("published")) or updated,
                updated=updated,
                text=paragraphs(max(bodies, key=len)),
                categories=tuple(filter(None, terms)),
            )


def _own_link(item: dict[str, Any]) -> str | None:
    links = [link.get("href") for link in item.get("links", ()) if link.get("rel") == "alternate"]
    permalink = item.get("link", "") if item.get("guidislink") else ""
    if permalink.startswith(("http", "/")):
        links.append(permalink)
    return next(filter(None, [item.get("feedburner_origlink"), *links]), None)


def _json_entries(data: bytes, url: str) -> Iterator[Entry]:
    try:
        items = json.loads(data).get("items")
    except (ValueError, RecursionError) as error:
        raise FeedError(f"the JSON Feed is damaged: {error}") from error
    if not isinstance(items, list):
        raise FeedError("this JSON has no list of items, so it is not a JSON Feed")
    for item in items:
        if not isinstance(item, dict):
            continue
        fields = {key: value for key, value in item.items() if isinstance(value, str)}
        if link := resolve(url, fields.get("url") or fields.get("external_url")):
            updated = parse_date(fields.get("date_modified"))
            lines = fields.get("content_text", fields.get("summary", "")).splitlines()
            tags = item["tags"] if isinstance(item.get("tags"), list) else []
            yield Entry(
                url=link,
                title=tidy(html.unescape(fields.get("title", ""))) or None,
                published=parse_date(fields.get("date_published")) or updated,
                updated=updated,
                text=paragraphs(fields.get("content_html", ""))
                or "\n".join(filter(None, map(tidy, lines))),
                categories=tuple(tidy(tag) for tag in tags if isinstance(tag, str)),
            )
