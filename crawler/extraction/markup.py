"""Parsing a page, and reading its elements."""

import re

from lxml import etree, html
from lxml.html import HtmlElement
from w3lib.encoding import html_to_unicode

from crawler.addresses import resolve
from crawler.text import CONTROLS, tidy

MAX_PAGE_BYTES = 10 * 2**20
PARSER = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)


def parse_html(page: bytes | str) -> HtmlElement:
    """The page's tree, which is empty if the page has no markup."""
    text = html_to_unicode(None, page)[1] if isinstance(page, bytes) else page
    try:
        return html.document_fromstring(CONTROLS.sub("", text).encode(), PARSER)
    except etree.ParserError:
        return html.document_fromstring("<html></html>")


def base_of(tree: HtmlElement, url: str) -> str:
    """The address that the page's relative links start from."""
    return resolve(url, tree.xpath("string(//base/@href)")) or url


def text_of(element: HtmlElement) -> str:
    return tidy(element.text_content())


def names_of(element: HtmlElement) -> str:
    """The words by which a page names an element: `heroImage__caption` is `hero image caption`."""
    keys = ("class", "id", "itemprop", "data-testid", "data-component")
    names = " ".join(filter(None, map(element.get, keys)))
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", names)).lower()
