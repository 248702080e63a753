"""Puts a page's parts together."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from crawler.addresses import resolve
from crawler.extraction.body import Body, text_of
from crawler.extraction.column import find_column
from crawler.extraction.figures import find_figures
from crawler.extraction.headline import find_headline
from crawler.extraction.language import language_of
from crawler.extraction.layout import Line, lay_out
from crawler.extraction.markup import (
    MAX_DEPTH,
    MAX_PAGE_BYTES,
    TooComplexError,
    base_of,
    bounded_tree,
)
from crawler.extraction.metadata import Metadata, own_address, read_metadata, site_name, strings
from crawler.extraction.pictures import article_pictures, share_picture
from crawler.extraction.published import published_at, stated_date
from crawler.extraction.verdict import Evidence, refusal
from crawler.extraction.walls import demands_payment
from crawler.records import Article, Page, Picture
from crawler.text import tidy

OPINION = re.compile(r"opinions?|editorials?|comment|commentary|op-eds?|columns?", re.IGNORECASE)
LIVE = re.compile(r"\blive (updates|blog)\b|\bLIVE:|[-–—] (live|as it happened)$", re.IGNORECASE)
# Behind a paywall, a text shorter than this is taken for the article's opening.
OPENING_CHARACTERS = 1200


def extract(html: bytes | str, url: str, source: str = "") -> Page:
    """Read the article on a page. With an empty `url`, the page must name its own address."""
    blank = Article(url, source, "", None, "")
    if url and not resolve("", url):
        return Page(blank, False, "not an http or https address")
    if len(html) > MAX_PAGE_BYTES:
        return Page(blank, False, "page too large")
    try:
        return _read(bounded_tree(html), url, source)
    except TooComplexError as error:
        return Page(blank, False, str(error))
    except ValueError:  # How lxml gives up on hopeless markup.
        return Page(blank, False, "unreadable markup")


def _read(tree: HtmlElement, url: str, source: str) -> Page:
    metadata, layout = read_metadata(tree), lay_out(tree)
    address = own_address(tree, metadata, url)
    base = base_of(tree, url or address)
    host = (urlsplit(address).hostname or "").removeprefix("www.")
    names = [source, site_name(metadata), metadata.field("publisher"), host, host.split(".")[0]]
    title, heading = find_headline(layout, metadata, tidy(tree.findtext(".//title")), names)
    live = "LiveBlogPosting" in metadata.types or bool(LIVE.search(title))

    top = heading.last if heading else 0
    locked = metadata.is_locked or demands_payment(layout.lines[top : top + 30])

    lines: list[Line] = []
    pictures: tuple[Picture, ...] = ()
    if column := find_column(layout, heading, locked=locked, live=live):
        figures = find_figures(layout, column, heading, base)
        captions = {line for figure in figures for line in figure.lines}
        lines = Body(layout, column, captions).lines(heading, title, metadata.summary)
        pictures = article_pictures(figures, layout, column, heading, lines, metadata, address)
    text, last = text_of(lines), layout.boxes[-1]
    if len(list(last.lineage())) >= MAX_DEPTH and (not column or column.box.holds(last)):
        raise TooComplexError(f"elements are nested more than {MAX_DEPTH} deep")

    stated = stated_date(tree, metadata)
    end = lines[-1].index if lines else top
    paywalled = metadata.is_locked or demands_payment(layout.lines[end : end + 8])
    article = Article(
        url=address,
        source=source or site_name(metadata) or host,
        title=title,
        published=published_at(stated, layout, heading, lines, address),
        text=text,
        pictures=pictures or share_picture(metadata, base),
        partial=paywalled and len(text) < OPENING_CHARACTERS,
        paywalled=paywalled,
        live=live,
    )
    reason = refusal(article, Evidence(layout, metadata, column, lines, stated is not None))
    declared = tree.get("lang") or metadata.tags.get("og:locale") or metadata.field("inLanguage")
    return Page(_filed(article, metadata), reason is None, reason, language_of(text, declared))


def _filed(article: Article, metadata: Metadata) -> Article:
    """With the sections under which its page files it."""
    sections = [*strings(metadata.tags.get("article:section"))]
    sections += strings(metadata.article.get("articleSection"))
    opinion = (
        "OpinionNewsArticle" in metadata.types
        or metadata.tags.get("article:opinion") == "true"
        or any(map(OPINION.fullmatch, sections))
    )
    return replace(article, categories=tuple(dict.fromkeys(sections)), opinion=opinion)
