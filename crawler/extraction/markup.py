"""Parsing a page, and reading its elements."""

import re

from lxml import etree, html
from lxml.html import HtmlElement
from w3lib.encoding import html_to_unicode

from crawler.addresses import resolve
from crawler.text import tidy

MAX_PAGE_BYTES = 10 * 2**20
MAX_ELEMENTS = 50_000
MAX_DEPTH = 255  # Past it, libxml2 reads no further.
MAX_ATTRIBUTES = 250
MAX_VALUE = 20_000
# libxml2 takes quadratic time over one tag's attributes: half a minute for 100,000.
ATTRIBUTES = (
    r"""(?:[\s/]*+[^\s/>][^\s/>=]*+(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))?+)"""
    rf"{{0,{MAX_ATTRIBUTES}}}+[\s/]*+(?:>|\Z)"
)
RAW_TEXT = "|".join(
    rf"<(?i:{tag})(?=[\s/>]){ATTRIBUTES}(?:[^<]++|<(?!/(?i:{tag})))*+"
    for tag in ("script", "style", "textarea", "title")
)
TAME = re.compile(
    rf"(?:[^<]++|<!--(?:[^-]++|-(?!->))*+|<(?![a-zA-Z])|{RAW_TEXT}|<[^\s/>]++{ATTRIBUTES})*+".encode()
)
CONTROL_BYTES = bytes([*range(9), *range(14, 28)])
PAGE_END = re.compile(rb"</(?:html|body|HTML|BODY)>")
PARSER = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
# The default look-up runs Python code for every element.
PARSER.set_element_class_lookup(etree.ElementDefaultClassLookup(element=HtmlElement))


class TooComplexError(ValueError):
    """The page is past a limit."""


def parse_html(page: bytes | str) -> HtmlElement:
    """The page's tree, as far as it keeps to the limits. It is empty if there is no markup."""
    text = _cleaned(page)
    return _parsed(text[: _tame_length(text)])


def bounded_tree(page: bytes | str) -> HtmlElement:
    """The tree of a page that keeps to the limits, less any attribute too long to matter."""
    text = _cleaned(page)
    if _tame_length(text) < len(text):
        raise TooComplexError(f"an element has more than {MAX_ATTRIBUTES} attributes")
    tree = _parsed(text) if text.count(b"<") <= 5 * MAX_ELEMENTS else None
    if tree is None or tree.xpath("count(descendant::*)") > MAX_ELEMENTS:
        raise TooComplexError(f"page has more than {MAX_ELEMENTS:,} elements")
    for value in tree.xpath(f"descendant-or-self::*/@*[string-length() > {MAX_VALUE}]"):
        del value.getparent().attrib[value.attrname]
    return tree


def _cleaned(page: bytes | str) -> bytes:
    """The page in UTF-8, less the bytes and end tags at which libxml2 would stop reading."""
    text = html_to_unicode(None, page)[1] if isinstance(page, bytes) else page
    return PAGE_END.sub(b"", text.encode(errors="ignore").translate(None, CONTROL_BYTES))


def _tame_length(text: bytes) -> int:
    tame = TAME.match(text)
    return tame.end() if tame else 0


def _parsed(text: bytes) -> HtmlElement:
    try:
        return html.document_fromstring(text, PARSER)
    except etree.ParserError:
        return html.document_fromstring("<html></html>")


def base_of(tree: HtmlElement, url: str) -> str:
    """The address that the page's relative links start from."""
    return resolve(url, tree.xpath("string(descendant::base/@href)")) or url


def text_of(element: HtmlElement) -> str:
    return tidy(element.text_content())
