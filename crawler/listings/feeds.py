"""RSS, Atom, RDF and JSON Feed."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import zip_longest
from typing import Any

from lxml import etree

from crawler.addresses import resolve
from crawler.dates import parse_date
from crawler.extraction import plain_text
from crawler.listings.errors import FeedError, check_nesting
from crawler.listings.items import address_in, base_at, item_elements, picture_in
from crawler.records import Entry, Picture
from crawler.text import tidy

MAX_TAGS = 400_000
MAX_ENTITY_BYTES = 10 * 2**20
INLINE_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|cite|code|su[bp]|br|p|div)\b[^<>]*>")
TYPOGRAPHY = re.compile(r"<(sup|del|s|strike)\b[^<>]*>[^<]*</\1>")
BASE = re.compile(rb"""\sxml:base\s*=\s*("[^"<]*"|'[^'<]*')""")
ENTITY = re.compile(rb"<!ENTITY[^>]*")


def xml_entries(data: bytes, url: str, media_type: str = "") -> Iterator[Entry]:
    import feedparser

    _check_limits(data)
    # Given bytes, feedparser would first try them as a file name. Given the feed's address,
    # it would turn an opaque `guid` into a link. It lets one entry's base leak into the next.
    try:
        feed = feedparser.parse(
            BytesIO(BASE.sub(b"", data) if b"xml:base" in data else data),
            response_headers={"content-type": media_type} if "charset" in media_type else None,
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    except (ValueError, ArithmeticError, LookupError, RecursionError) as error:
        raise FeedError("the feed is damaged") from error
    if feed.bozo and not feed.entries and not feed.feed:
        raise FeedError("the feed is damaged")
    is_atom = feed.get("version", "").startswith("atom")
    elements = item_elements(data, feed.get("encoding", ""))
    if len(elements) != len(feed.entries):  # The two parsers mended a broken file differently.
        url, elements = base_at(elements[0].getparent(), url) if elements else url, []
    for item, element in zip_longest(map(dict, feed.entries), elements):
        if link := address_in(element, _own_link(item, is_atom), url):
            picture = picture_in(element, url)
            bodies = [part["value"] for part in item.get("content", ())] + [item.get("summary", "")]
            # feedparser files `media:description` with the entry's own text.
            bodies = [body for body in bodies if not (picture and tidy(body) == picture.caption)]
            updated = parse_date(item.get("updated"))
            terms = (tidy(html.unescape(tag["term"] or "")) for tag in item.get("tags", ()))
            yield Entry(
                url=link,
                title=_plain(item.get("title", "")),
                published=parse_date(item.get("published")) or updated,
                updated=updated,
                html=max(bodies, key=len, default=""),
                categories=tuple(filter(None, terms)),
                origin=resolve(url, item.get("source", {}).get("href")),
                picture=picture,
            )


def _check_limits(data: bytes) -> None:
    """feedparser has none of its own, and is far slower than this look at the file."""
    longest = max(map(len, ENTITY.findall(data)), default=0)
    if longest * data.count(b"&") > MAX_ENTITY_BYTES:
        raise FeedError(f"the feed's entities may expand past {MAX_ENTITY_BYTES >> 20} MiB")
    if data.count(b"<") > MAX_TAGS:
        raise FeedError(f"the feed has more than {MAX_TAGS:,} tags")
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    with suppress(etree.XMLSyntaxError):
        etree.fromstring(data, parser)
    check_nesting(parser.error_log)


def _plain(title: str) -> str | None:
    if TYPOGRAPHY.search(title):
        return tidy(plain_text(title)) or None
    return tidy(html.unescape(INLINE_TAG.sub("", title))) or None


def _own_link(item: dict[str, Any], is_atom: bool) -> str | None:
    alternates = [link for link in item.get("links", ()) if link.get("rel") == "alternate"]
    alternates.sort(key=lambda link: "html" not in link.get("type", "html"))
    links = [link.get("href") for link in alternates]
    permalink = item.get("link", "") if item.get("guidislink") else ""
    # Atom's `id` is a name even when it looks like an address.
    if permalink.startswith(("http", "/")) and not is_atom:
        links.append(permalink)
    return next(filter(None, [item.get("feedburner_origlink"), *links]), None)


def json_entries(data: bytes, url: str) -> Iterator[Entry]:
    try:
        items = json.loads(data, strict=False).get("items")
    except RecursionError as error:
        raise FeedError("the JSON Feed nests too deeply") from error
    except ValueError as error:
        raise FeedError(f"the JSON Feed is damaged: {error}") from error
    if not isinstance(items, list):
        raise FeedError("this JSON has no list of items, so it is not a JSON Feed")
    for item in items:
        if not isinstance(item, dict):
            continue
        fields = {key: value for key, value in item.items() if isinstance(value, str)}
        if link := resolve(url, fields.get("url") or fields.get("external_url")):
            updated = parse_date(fields.get("date_modified"))
            text = fields.get("content_text") or fields.get("summary", "")
            image = resolve(url, fields.get("image") or fields.get("banner_image"))
            tags = item["tags"] if isinstance(item.get("tags"), list) else []
            yield Entry(
                url=link,
                title=tidy(html.unescape(fields.get("title", ""))) or None,
                published=parse_date(fields.get("date_published")) or updated,
                updated=updated,
                html=fields.get("content_html") or html.escape(text).replace("\n", "<br>"),
                categories=tuple(tidy(tag) for tag in tags if isinstance(tag, str)),
                picture=Picture(image) if image else None,
            )
