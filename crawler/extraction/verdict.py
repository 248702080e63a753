"""Whether a page is an article."""

import re
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from crawler.extraction.markup import text_of
from crawler.extraction.metadata import Metadata
from crawler.records import Article

INDEX = "index page"
TOO_SHORT = "too little text"
STANDING = "standing page"
WALL = "consent or subscription wall"

MIN_CHARACTERS = 200
INDEX_PATH = re.compile(
    r"(/index\.\w+|/\d{4}(/\d\d?){0,2}|.*/page/\d+|(/[^/]+)?/(tags?|topics?|category|author)/[^/]+)?"
)
STANDING_PATH = re.compile(
    r"/(about|contact|privacy|terms|accessibility|cookies?|subscribe|advertise|careers|help)"
    r"(-us|-policy|-of-\w+)?(/|\.|$)"
)
WALL_WORDS = re.compile(
    r"\b(we (and our partners )?use cookies|accept (all )?cookies|enable javascript|ad ?blocker"
    r"|(subscribe|sign in|log in|register) to (continue|read|keep)|already a subscriber"
    r"|verify (that )?you are (a )?human|your (privacy|cookie) (choices|settings))",
    re.IGNORECASE,
)


def refusal(article: Article, tree: HtmlElement, metadata: Metadata, dated: bool) -> str | None:
    """Why this is no article, or None. `dated` says that its markup gives a time of publication."""
    if not article.url:
        return "the page does not name its own address"
    address = urlsplit(article.url)
    lines = article.text.splitlines()
    if not address.query and INDEX_PATH.fullmatch(address.path.rstrip("/")):
        return INDEX
    if not dated and STANDING_PATH.match(address.path):
        return STANDING
    own = sum(len(line) for line in lines if not WALL_WORDS.search(line))
    if own < MIN_CHARACTERS:
        return WALL if own < sum(map(len, lines)) else TOO_SHORT
    if not article.title:
        return "no headline"
    slug = address.path.rstrip("/").rpartition("/")[2]
    named = bool(
        re.search(r"\d{5}|([-_][^-_]+){3}", slug) or re.search(r"\d{5}|/20\d\d/", address.path)
    )
    if article.live or (metadata.article and dated and named):
        return None
    prose = sum(map(len, filter(_is_prose, lines)))
    teasers = tree.xpath("//*[self::h2 or self::h3 or self::h4][.//a or ancestor::a]")
    links = [text for link in tree.iter("a") if len(text := text_of(link)) > 30]
    linked = len(set(lines) & set(links))
    signs = (
        bool(metadata.article) + (metadata.tags.get("og:type") == "article") + dated + 2 * named
    ) + (prose > 0.7 * own)
    # With nothing else to vouch for it, a page with links for headings needs prose of its own.
    if teasers and not (metadata.article or dated or named) and prose < MIN_CHARACTERS:
        return INDEX
    doubts = (len(teasers) >= 5 or len(links) >= 25) + (len(teasers) >= 15) + (linked >= 3)
    doubts += 2 * ("CollectionPage" in metadata.types) + (doubts > 0 and prose < 0.3 * own)
    return INDEX if doubts and signs <= doubts + 1 else None


def _is_prose(line: str) -> bool:
    """A paragraph or a whole sentence, unlike a headline or a teaser that is cut short."""
    if line.endswith(("…", "...")):
        return False
    return len(line) > 120 or (len(line) > 50 and line.endswith((".", '."', ".”")))
