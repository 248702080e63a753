"""Whether a page is an article."""

import re
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urlsplit

from crawler.extraction.column import Column, is_blurb
from crawler.extraction.layout import Layout, Line
from crawler.extraction.metadata import Metadata
from crawler.extraction.names import Role
from crawler.records import Article

INDEX = "index page"
TOO_SHORT = "too little text"
STANDING = "standing page"
WALL = "consent or subscription wall"

MIN_LETTERS = 200
INDEX_PATH = re.compile(
    r"(/index\.\w+|/\d{4}(/\d\d?){0,2}|.*/page/\d+|(/[^/]+)?/(tags?|topics?|category|author)/[^/]+)?"
)
STANDING_PATH = re.compile(
    r"/(about|contact|privacy|terms|accessibility|cookies?|subscribe|advertise|careers|help)"
    r"(-us|-policy|-of-\w+|-and-conditions|-statement)?(/|\.|$)"
)
PAYWALL_WORDS = re.compile(
    r"\b((subscribe|sign in|log in|register|free account)( now| today)? to (continue|read|keep"
    r"|unlock)|already a (subscriber|member)|reached your [\w ]{0,25}limit|(article|story|content)"
    r" is (only )?(for|available to|reserved for|exclusive to) (our |paid )*(subscriber|member))",
    re.IGNORECASE,
)
WALL_WORDS = re.compile(
    r"\b(we (and our [\w ]{0,12}partners )?(use cookies|store and)|(site|website) uses cookies"
    r"|(accept|reject) (all )?cookies|(enable|turn on) javascript|disable (any|your) ad ?block"
    r"|(verify|confirm) (that )?you(’re|'re| are) (a human|human|not a robot)"
    r"|checking your browser|your (privacy|cookie|consent) (choices|settings|preferences)"
    r"|wir (und unsere partner )?verwenden cookies|utilisons des cookies|utilizamos cookies)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Evidence:
    """What the verdict rests on, besides the article itself."""

    layout: Layout
    metadata: Metadata
    column: Column | None
    lines: list[Line]  # The article's text.
    dated: bool  # The page's markup states a time of publication.


def demands_payment(lines: list[Line]) -> bool:
    """Does one of these lines ask the reader to subscribe? One in the footer does not count."""
    return any(
        not any(box.roles & {Role.FOREIGN, Role.HIDDEN} for box in islice(line.box.lineage(), 5))
        for line in lines
        if line.size < 400 and PAYWALL_WORDS.search(line.text)
    )


def refusal(article: Article, page: Evidence) -> str | None:
    """Why this is no article, or None."""
    if not article.url:
        return "the page does not name its own address"
    address = urlsplit(article.url)
    if not address.query and INDEX_PATH.fullmatch(address.path.rstrip("/")):
        return INDEX
    if STANDING_PATH.match(address.path) and not (page.dated and _names_an_article(article.url)):
        return STANDING
    size = sum(line.size for line in page.lines)
    own = sum(line.size for line in page.lines if not _is_wall(line))
    if _index_odds(article, page) > 0:
        return INDEX
    if own < (1 if article.live else MIN_LETTERS) or own < 0.5 * size:
        walled = article.paywalled or any(map(_is_wall, page.layout.lines[:300]))
        return WALL if walled else TOO_SHORT
    return None if article.title else "no headline"


def _is_wall(line: Line) -> bool:
    return bool(WALL_WORDS.search(text := line.text[:600]) or PAYWALL_WORDS.search(text))


def _is_aside(line: Line, page: Evidence) -> bool:
    """Links in the furniture count only where the page has no text of its own."""
    box = line.box.furniture
    return box is not None and (bool(page.lines) or box.tag in ("nav", "aside", "footer"))


def _names_an_article(url: str) -> bool:
    address = urlsplit(url)
    slug = address.path.rstrip("/").rpartition("/")[2]
    return bool(
        re.search(r"[-_][^-_]+[-_][^-_]+[-_][^-_]", slug)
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
