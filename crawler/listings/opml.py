"""OPML, in which feed readers exchange their subscriptions."""

import re
import warnings
from collections.abc import Iterable

from lxml import etree

from crawler.listings.errors import FeedError
from crawler.records import Entry, Source
from crawler.text import tidy

MAX_OPML_BYTES = 2 * 2**20
# A name runs to the quotation mark before the next attribute, whatever marks or tags it holds.
NAME = re.compile(
    rb"""(\s(?:text|title|description)\s*=\s*)(["'])"""
    rb"""((?><[a-z](?:(?!xmlurl)[^<>\n]){0,300}>|(?!xmlurl\s*=)[^\n]){0,2000}?)\2"""
    rb"""(?=\s*[\w:-]{1,30}\s*=|\s*/?>)""",
    re.IGNORECASE,
)
FEED = re.compile(r"""\bxmlurl\s*=\s*(["'])(\S{1,4096}?)\1""", re.IGNORECASE)


def read_opml(data: bytes) -> list[Entry]:
    """The subscriptions in all folders. Addresses are as written, so they may be no addresses."""
    from bs4 import BeautifulSoup, Comment

    if len(data) > MAX_OPML_BYTES:
        raise FeedError(f"the list is larger than {MAX_OPML_BYTES >> 20} MiB")
    # Exports are often ill-formed. Only lxml's HTML parser keeps a bare `&section` as it is.
    with warnings.catch_warnings(action="ignore"):
        soup = BeautifulSoup(NAME.sub(_escaped, data), "lxml")
    outlines = soup.find_all("outline")
    if not outlines and not soup.find("opml"):
        raise FeedError("this is not an OPML file: it has no <outline> elements")
    entries = []
    for outline in outlines:
        fields = {name: tidy(str(value)) for name, value in outline.attrs.items()}
        if url := fields.get("xmlurl") or fields.get("htmlurl") or fields.get("url"):
            title = fields.get("text") or fields.get("title") or None
            entries.append(Entry(url, title, is_listing=True))
    # Markup that is broken in another way may cost a feed its name, but not its place.
    strays = (
        found[2]
        for text in soup.strings
        if not isinstance(text, Comment)
        for found in FEED.finditer(text)
    )
    return entries + [Entry(url, None, is_listing=True) for url in strays]


def _escaped(name: re.Match[bytes]) -> bytes:
    return b'%s"%s"' % (name[1], name[3].replace(b'"', b"&quot;"))


def write_opml(sources: Iterable[Source], warning: str = "") -> bytes:
    root = etree.Element("opml", version="2.0")
    if warning:
        root.append(etree.Comment(f" {warning} "))
    etree.SubElement(etree.SubElement(root, "head"), "title").text = "nightdesk sources"
    body = etree.SubElement(root, "body")
    for source in sources:
        name, url = tidy(source.name), tidy(source.url)
        etree.SubElement(body, "outline", type="rss", text=name, title=name, xmlUrl=url)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
