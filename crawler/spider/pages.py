"""Reads a fetched page, or the feed's text that stands in for it."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from lxml.html import HtmlElement
from scrapy.http import Response, TextResponse

from crawler.addresses import resolve, url_key
from crawler.extraction import (
    base_of,
    extract,
    is_boilerplate,
    language_of,
    parse_html,
    photo_key,
    plain_text,
    verdict,
)
from crawler.listings import feed_links, page_links
from crawler.records import Article, Entry, Page, Picture
from crawler.robots import may_bar
from crawler.spider.failures import robot_rules
from crawler.text import paragraphs, words

NO_PAGE = "not a web page"
MIN_FEED_TEXT = 80  # Characters beyond the title, for a feed's text to stand in for its page.
MAX_FEED_HTML = 200_000
OPENING_CHARACTERS = 600
TAG = re.compile(r"<[^<>]*>")
LINK = re.compile(r"<a\b[^<>]*>[^<]*", re.IGNORECASE)
SENTENCE_END = re.compile(r".*[.!?][”\"]?(?=\s)", re.DOTALL)
FULLER = 1.25  # A feed's text must be so much longer than its page's to replace it,
SAME_TEXT = 0.7  # and have this share of the page's words.
FEED_FOOTER = re.compile(r"The (post|article) .* (appeared first|first appeared) on ")
CONSENT = re.compile(r"cookie|consent|captcha|datenschutz|einwilligung", re.IGNORECASE)
MAY_GO_ON = re.compile(r"""rel=["']?(?:\w+ )?next\b""", re.IGNORECASE)
PAGE_WORD = "(?:page|paged|pg|p|seite|pagina|part)"
NUMBERED = rf"(?:{PAGE_WORD}[/_=-]?)?\d\d?"
PAGE_NUMBER = re.compile(rf"[/_,.&-]{NUMBERED}(?![^/&?])|\?{NUMBERED}$|(?<=\?){NUMBERED}&")
FIRST_PAGE = re.compile(rf"[/_,.?&-]{PAGE_WORD}[/_=-]?1$")
PAGE_FILE = re.compile(r"\.(s?html?|php|aspx?)(?=$|\?)")


@dataclass(frozen=True)
class ParsedPage:
    page: Page
    rules: frozenset[str]
    links: dict[str, int]  # Of a page that is no article.
    next_pages: tuple[str, ...] = ()  # Where `rel="next"` leads.

    @property
    def bars_article(self) -> bool:
        """A consent page's `noindex` is about that page. A paywall is the article's own page."""
        is_in_the_way = self.page.refusal == verdict.WALL and not self.page.article.paywalled
        return "noindex" in self.rules and not is_in_the_way


def read_page(response: Response, url: str, source: str, asked: str) -> ParsedPage:
    """`asked` is the address from which redirects led to `url`."""
    if not isinstance(response, TextResponse):
        return ParsedPage(Page(Article(url, source, "", None, ""), False, NO_PAGE), frozenset(), {})
    page = extract(response.text, url, source)
    if page.is_article and not (may_bar(response.text) or MAY_GO_ON.search(response.text)):
        return ParsedPage(page, robot_rules(response), {})
    tree = parse_html(response.text)
    rules = robot_rules(response, tree)
    if "noindex" in rules and _stands_in_the_way(page, tree, url_key(url) != url_key(asked)):
        page = replace(page, is_article=False, refusal=verdict.WALL)
    links = {} if page.is_article or "nofollow" in rules else page_links(tree, url)
    base, tags = base_of(tree, url), tree.iter("link", "a")
    onward = (tag.get("href") for tag in tags if "next" in tag.get("rel", "").lower().split())
    return ParsedPage(page, rules, links, tuple(filter(None, (resolve(base, x) for x in onward))))


def _stands_in_the_way(page: Page, tree: HtmlElement, is_elsewhere: bool) -> bool:
    """Is this page, which has `noindex`, a wall in words that extraction does not know?"""
    if page.is_article and page.article.published:
        return False
    if is_elsewhere and not page.is_article:
        return True
    actions = " ".join(tree.xpath("descendant::form/@action"))
    return bool(CONSENT.search(f"{page.article.title} {page.article.text[:1000]} {actions}"))


def read_listed_page(response: Response, url: str, source: str, entry: Entry) -> ParsedPage:
    parsed = read_page(response, url, source, entry.url)
    return replace(parsed, page=with_feed_text(parsed.page, entry))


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
    text = plain_text(html)
    if opening_only and len(text) > OPENING_CHARACTERS:
        sentences = SENTENCE_END.match(text, 0, OPENING_CHARACTERS)
        return sentences[0] if sentences else f"{text[:OPENING_CHARACTERS].rpartition(' ')[0]}…"
    return text


def with_feed_text(page: Page, entry: Entry) -> Page:
    """Some pages leave to a script what their feed gives whole. A wall is not got round so."""
    article = page.article
    if page.refusal not in (None, verdict.TOO_SHORT) or article.paywalled or not article.text:
        return page
    html = entry.html[:MAX_FEED_HTML]
    if len(TAG.sub("", html)) < FULLER * len(article.text):  # Nearly always, and far quicker.
        return page
    lines = plain_text(html).splitlines()
    text = "\n".join(x for x in lines if not (is_boilerplate(x) or FEED_FOOTER.match(x)))
    if len(text) < max(FULLER * len(article.text), verdict.MIN_LETTERS):
        return page
    shown, listed = Counter(words(article.text)), Counter(words(text))
    if (shown & listed).total() < SAME_TEXT * shown.total():
        return page
    fuller = replace(article, title=article.title or entry.title or "", text=text)
    return Page(fuller, True, None, language_of(text, page.language))


def with_feed_picture(pictures: tuple[Picture, ...], entry: Entry) -> tuple[Picture, ...]:
    """The feed's picture stands in for none, and its caption for one that the page lacks."""
    if not (offered := entry.picture):
        return pictures
    return tuple(
        replace(own, caption=offered.caption, credit=own.credit or offered.credit)
        if not own.caption and photo_key(own.url) == photo_key(offered.url)
        else own
        for own in pictures or [offered]
    )


def is_sequel(url: str, first: str) -> bool:
    """Is it a later page of the article? `rel="next"` also leads to a blog's next post."""
    stem = FIRST_PAGE.sub("", PAGE_FILE.sub("", url_key(first)))
    key = PAGE_FILE.sub("", url_key(url))
    return key != stem and any(
        key[: found.start()] + key[found.end() :] == stem for found in PAGE_NUMBER.finditer(key)
    )
