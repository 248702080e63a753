"""Reads a fetched page, or the feed's text that stands in for it."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from scrapy.http import Response, TextResponse

from crawler.extraction import extract, parse_html
from crawler.listings import feed_links, page_links, recency
from crawler.records import Article, Entry, Page
from crawler.robots import may_bar
from crawler.spider.failures import robot_rules
from crawler.text import paragraphs

NO_PAGE = "not a web page"
MIN_FEED_TEXT = 80  # Characters beyond the title, for a feed's text to stand in for its page.
MAX_FEED_HTML = 200_000
OPENING_CHARACTERS = 600
LINK = re.compile(r"<a\b[^<>]*>[^<]*", re.IGNORECASE)
SENTENCE_END = re.compile(r".*[.!?][”\"]?(?=\s)", re.DOTALL)


@dataclass(frozen=True)
class ParsedPage:
    page: Page
    rules: frozenset[str]
    links: dict[str, int]  # Of a page that is no article.


def read_page(response: Response, url: str, source: str) -> ParsedPage:
    if not isinstance(response, TextResponse):
        return ParsedPage(Page(Article(url, source, "", None, ""), False, NO_PAGE), frozenset(), {})
    page = extract(response.text, url, source)
    if page.is_article and not may_bar(response.text):
        return ParsedPage(page, robot_rules(response), {})
    tree = parse_html(response.text)
    rules = robot_rules(response, tree)
    links = {} if page.is_article or "nofollow" in rules else page_links(tree, url)
    return ParsedPage(page, rules, links)


def read_home(response: Response, url: str) -> tuple[list[str], dict[str, int]]:
    """Its feeds, and the links that may be followed."""
    tree = parse_html(response.text)
    rules = robot_rules(response, tree)
    return feed_links(tree, url), {} if "nofollow" in rules else page_links(tree, url)


def feed_text(entry: Entry, *, opening_only: bool) -> str:
    """The entry's own text, unless it is too slight to stand in, or only a list of links."""
    html = entry.html[:MAX_FEED_HTML]
    unlinked = paragraphs(LINK.sub("<a>", html))
    if not entry.title or len(unlinked.replace(entry.title, "")) < MIN_FEED_TEXT:
        return ""
    text = paragraphs(html)
    if opening_only and len(text) > OPENING_CHARACTERS:
        sentences = SENTENCE_END.match(text, 0, OPENING_CHARACTERS)
        return sentences[0] if sentences else f"{text[:OPENING_CHARACTERS].rpartition(' ')[0]}…"
    return text


def published(on_page: datetime | None, entry: Entry, now: datetime) -> datetime | None:
    """The page's time, unless it gives only a day and the listing knows better."""
    own, listed = (
        d if d and d <= now + recency.CLOCK_SLACK else None for d in (on_page, entry.published)
    )
    if own and listed and not recency.has_time(own):
        only_an_update = listed == entry.updated and abs(listed - own) > timedelta(days=2)
        return own if only_an_update else listed
    return own or listed
