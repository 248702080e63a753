"""Sitemaps, news sitemaps and their indexes."""

from collections.abc import Iterator
from io import BytesIO

from lxml import etree

from crawler.addresses import resolve
from crawler.dates import parse_date
from crawler.records import Entry
from crawler.text import paragraphs


def read_sitemap(data: bytes, url: str) -> Iterator[Entry]:
    """Yield the entries in the file's order, holding one element at a time."""
    elements = etree.iterparse(
        BytesIO(data), tag=("{*}url", "{*}sitemap"), recover=True, resolve_entities=False
    )
    for _, element in elements:
        if link := resolve(url, element.findtext("{*}loc")):
            updated = parse_date(element.findtext("{*}lastmod"))
            yield Entry(
                url=link,
                title=paragraphs(element.findtext("{*}news/{*}title") or "") or None,
                published=parse_date(element.findtext("{*}news/{*}publication_date")) or updated,
                updated=updated,
                is_sitemap=element.tag.endswith("sitemap"),
            )
        element.clear()
        while element.getprevious() is not None:
            del element.getparent()[0]
