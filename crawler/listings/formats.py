"""Tells a file's format from its bytes, since names and media types lie."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain

from lxml import etree

from crawler.listings.errors import FeedError, NotAFeedError
from crawler.listings.feeds import json_entries, xml_entries
from crawler.listings.opml import read_opml
from crawler.listings.sitemaps import robots_entries, sitemap_entries, text_entries
from crawler.packing import GZIP_MAGIC
from crawler.records import Entry

MAX_FEED_BYTES = 10 * 2**20
MAX_SITEMAP_BYTES = 50 * 2**20  # The sitemap protocol's own limit.
PIECE_BYTES = 2**18
# Bytes that XML forbids. A parser's recovery from them can alter other text.
FORBIDDEN = bytes(set(range(32)) - set(b"\t\n\r\x1b"))
# A CDATA section, which is kept, or an ampersand that opens no entity.
BARE_AMPERSAND = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w{1,32};)", re.DOTALL)
ROBOTS_LINE = re.compile(rb"^[ \t]*(user-agent|sitemap)[ \t]*:", re.IGNORECASE | re.MULTILINE)
UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
ROOTS = {
    "rss": "feed",
    "feed": "feed",
    "rdf": "feed",
    "urlset": "sitemap",
    "sitemapindex": "sitemap",
    "opml": "opml",
}


def read_feed(data: bytes, url: str) -> list[Entry]:
    """The entries of a feed, sitemap, OPML list or robots.txt, in the file's own order.

    Links are resolved against `url`. The data may be gzipped.
    """
    return list(open_listing(data, url)[1])


def open_listing(data: bytes, url: str, media_type: str = "") -> tuple[str, Iterable[Entry]]:
    """`feed`, `sitemap` or `opml`, and the entries. A sitemap is unpacked as they are taken."""
    pieces = _pieces(data)
    head = next(pieces, b"")
    is_wide = head.startswith(UTF_16)
    head = head if is_wide else _from_start(head)
    if not head:
        raise FeedError("the file is empty")
    pieces = chain([head], pieces)
    if head.startswith(b"{"):
        return "feed", json_entries(_whole(pieces).translate(None, FORBIDDEN), url)
    match ROOTS.get(root := _root_name(head)):
        case "sitemap":
            return "sitemap", sitemap_entries(pieces if is_wide else _mended(pieces), url)
        case "feed":
            whole = _whole(pieces)
            return "feed", xml_entries(whole if is_wide else _mend(whole), url, media_type)
        case "opml":
            return "opml", read_opml(_whole(pieces))
    if head.startswith((b"http://", b"https://")):
        return "sitemap", text_entries(_whole(pieces), url)
    if not head.startswith(b"<") and ROBOTS_LINE.search(head):
        return "sitemap", robots_entries(_whole(pieces), url)
    raise NotAFeedError(f"this is {'a web page, ' if root == 'html' else ''}not a feed or sitemap")


def _pieces(data: bytes) -> Iterator[bytes]:
    file = gzip.GzipFile(fileobj=BytesIO(data)) if data.startswith(GZIP_MAGIC) else BytesIO(data)
    try:
        while piece := file.read(PIECE_BYTES):
            if max(len(data), file.tell()) > MAX_SITEMAP_BYTES:
                raise FeedError(f"the file is larger than {MAX_SITEMAP_BYTES >> 20} MiB")
            yield piece
    except (OSError, EOFError, zlib.error) as error:
        raise FeedError("the gzip file is damaged") from error


def _whole(pieces: Iterable[bytes]) -> bytes:
    whole = bytearray()
    for piece in pieces:
        whole += piece
        if len(whole) > MAX_FEED_BYTES:
            raise FeedError(f"the feed is larger than {MAX_FEED_BYTES >> 20} MiB")
    return bytes(whole)


def _from_start(head: bytes) -> bytes:
    """Without what servers print before a document: blank lines, or a script's warnings."""
    head = head.removeprefix(codecs.BOM_UTF8).lstrip()
    start = head.find(b"<?xml ", 0, 2000)
    is_junk = start > 0 and not re.search(rb"(?i)^\{|<(html|rss|feed|rdf)", head[:start])
    return head[start:] if is_junk else head


def _root_name(head: bytes) -> str:
    starts = etree.iterparse(BytesIO(head), ("start",), recover=True, resolve_entities=False)
    try:
        return re.split("[}:]", next(starts)[1].tag)[-1].lower()
    except (StopIteration, etree.XMLSyntaxError, UnicodeError):
        return ""


def _mend(xml: bytes) -> bytes:
    return BARE_AMPERSAND.sub(lambda found: found[1] or b"&amp;", xml.translate(None, FORBIDDEN))


def _mended(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Pieces are cut before an end tag, so that no entity is cut in two."""
    rest = b""
    for piece in pieces:
        rest += piece
        cut = max(0, rest.rfind(b"</"), len(rest) - PIECE_BYTES)
        yield _mend(rest[:cut])
        rest = rest[cut:]
    yield _mend(rest)
