"""Whether a page is an article."""

import re
from dataclasses import dataclass
from itertools import accumulate
from urllib.parse import urlsplit

from crawler.extraction.column import Column, is_blurb
from crawler.extraction.layout import Layout, Line
from crawler.extraction.metadata import Metadata
from crawler.extraction.walls import is_error, is_notice, is_wall
from crawler.records import Article

INDEX = "index page"
TOO_SHORT = "too little text"
STANDING = "standing page"
WALL = "consent or subscription wall"
ERROR = "error page"

MIN_LETTERS = 200
INDEX_PATH = re.compile(
    r"(/index\.\w+|/\d{4}(/\d\d?){0,2}|.*/page/\d+|(/[^/]+)?/(tags?|topics?|category|author)/[^/]+)?"
)
STANDING_NAME = (
    r"(our.)?(about|contact|privacy|terms|accessibility|cookies?|subscribe|advertise|careers|help"
    r"|faqs?|imprint|impressum|masthead|newsletters?|editorial.(standards|guidelines|code|policy)"
    r"|(ethics|corrections).policy|code.of.(ethics|conduct)|community.guidelines)"
    r"(.(us|with.us|policy|notice|of.(use|service|sale)|and.conditions|statement))?"
)
STANDING_PATH = re.compile(rf"/{STANDING_NAME}(/|\.|$)")
STANDING_TITLE = re.compile(STANDING_NAME, re.IGNORECASE)
WORDY_SLUG = re.compile(r"[-_][^-_/]+[-_][^-_/]+[-_][^-_/][^/]*/?$")


@dataclass(frozen=True)
class Evidence:
    """What the verdict rests on, besides the article itself."""

    layout: Layout
    metadata: Metadata
    column: Column | None
    lines: list[Line]  # The article's text.
    dated: bool  # The page's markup states a time of publication.


def refusal(article: Article, page: Evidence) -> str | None:
    """Why this is no article, or None."""
    if not article.url:
        return "the page does not name its own address"
    if _has_index_address(article, page):
        return INDEX
    if _is_standing(article, page):
        return STANDING
    if is_error(article.title):
        return ERROR
    if _index_odds(article, page) > 0:
        return INDEX
    if is_wall(page.lines, dated=page.dated):
        return WALL
    least = 1 if article.live else MIN_LETTERS
    own = accumulate(line.size for line in page.lines if not is_notice(line))
    if not any(letters >= least for letters in own):
        walled = article.paywalled or any(map(is_notice, page.layout.lines[:300]))
        return WALL if walled else TOO_SHORT
    return None if article.title else "no headline"


def _has_index_address(article: Article, page: Evidence) -> bool:
    address = urlsplit(article.url)
    if page.dated and page.metadata.article and WORDY_SLUG.search(address.path):
        return False  # Some sites keep their articles under `/topics/` or `/category/`.
    return not address.query and bool(INDEX_PATH.fullmatch(address.path.rstrip("/")))


def _is_standing(article: Article, page: Evidence) -> bool:
    """Is it about the site itself? `/careers/` and `/help/` may also be sections of the news."""
    found = STANDING_PATH.search(urlsplit(article.url).path)
    named, at_root = _names_an_article(article.url), found is not None and found.start() == 0
    if page.dated:
        return not named and (at_root or bool(found and STANDING_TITLE.fullmatch(article.title)))
    return at_root or bool((found and not named) or STANDING_TITLE.fullmatch(article.title))


def _is_aside(line: Line, page: Evidence) -> bool:
    """Links in the furniture count only where the page has no text of its own."""
    box = line.box.furniture
    return box is not None and (bool(page.lines) or box.tag in ("nav", "aside", "footer"))


def _names_an_article(url: str) -> bool:
    address = urlsplit(url)
    return bool(
        WORDY_SLUG.search(address.path)
        or re.search(r"\d{5}|/20\d\d/", address.path)
        or re.search(r"\b(id|p)=\d", address.query)
    )


def _index_odds(article: Article, page: Evidence) -> float:
    """Signs of a list of links, less signs of an article."""
    layout, metadata, named = page.layout, page.metadata, _names_an_article(article.url)
    if article.live or (metadata.article and page.dated and named):
        return 0
    teasers = [line for line in layout.lines if line.is_teaser and not _is_aside(line, page)]
    size = sum(line.size for line in page.lines)
    fragments = sum(line.size for line in page.lines if not line.is_sentence and line.size < 200)
    if len(teasers) < 2 and fragments < max(size / 2, 1000):
        return 0
    paragraphs = page.column.paragraphs if page.column else []
    blurbs = sum(line.prose for line in paragraphs if is_blurb(layout, line))
    prose = sum(line.prose for line in paragraphs) - blurbs
    linked = sum(line.size for line in teasers)
    for_index = (
        2 * (blurbs > prose)
        + (linked > prose)
        + (linked > 3 * prose)
        + (prose < MIN_LETTERS)
        + (fragments > size / 2)
        + 2 * ("CollectionPage" in metadata.types)
        + (len(article.title) < 25)
    )
    for_article = (
        1.5 * bool(metadata.article)
        + 0.5 * (metadata.tags.get("og:type") == "article")
        + (page.dated or 0.5 * bool(article.published))
        + 2 * named
        + (prose > 1500)
    )
    return for_index - for_article
