"""Puts a page's parts together."""

import re
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from crawler.addresses import resolve
from crawler.extraction import metadata as stated
from crawler.extraction.body import body_text
from crawler.extraction.furniture import remove_furniture
from crawler.extraction.language import language_of
from crawler.extraction.markup import MAX_PAGE_BYTES, base_of, parse_html
from crawler.extraction.pictures import article_pictures, share_picture, take_pictures
from crawler.extraction.verdict import refusal
from crawler.records import Article, Page

OPINION = re.compile(r"opinions?|editorials?|comment|commentary|op-eds?|columns?", re.IGNORECASE)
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
        return _read(parse_html(html), url, source)
    except (ValueError, RecursionError):  # How lxml and trafilatura give up on hopeless markup.
        return Page(blank, False, "unreadable markup")


def _read(tree: HtmlElement, url: str, source: str) -> Page:
    metadata = stated.read_metadata(tree)
    address = stated.own_address(tree, metadata, url)
    base = base_of(tree, url or address)
    host = (urlsplit(address).hostname or "").removeprefix("www.")
    source = source or stated.site_name(metadata) or host
    title, heading = stated.headline(tree, metadata, source)
    marked = stated.stated_date(tree, metadata) or stated.shown_date(tree, heading)
    published = marked or stated.written_date(tree, address)

    remove_furniture(tree, heading)
    candidates = take_pictures(tree, base, address)
    text = body_text(tree, title)
    pictures = article_pictures(tree, candidates, heading, text) or share_picture(metadata, base)

    tags = metadata.tags
    sections = [*stated.strings([tags.get("article:section")])]
    sections += stated.strings(metadata.article.get("articleSection"))
    paywalled = (
        str(metadata.article.get("isAccessibleForFree")).lower() == "false"
        or tags.get("article:content_tier") == "locked"
    )
    article = Article(
        url=address,
        source=source,
        title=title,
        published=published,
        text=text,
        pictures=pictures,
        categories=tuple(dict.fromkeys(sections)),
        partial=paywalled and len(text) < OPENING_CHARACTERS,
        paywalled=paywalled,
        live="LiveBlogPosting" in metadata.types,
        opinion="OpinionNewsArticle" in metadata.types
        or tags.get("article:opinion") == "true"
        or any(map(OPINION.fullmatch, sections)),
    )
    reason = refusal(article, tree, metadata, dated=marked is not None)
    declared = tree.get("lang") or tags.get("og:locale") or metadata.field("inLanguage")
    return Page(article, reason is None, reason, language_of(text, declared))
