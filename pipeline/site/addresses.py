"""Where each page is in the site, and which outside addresses may be linked to."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from urllib.parse import quote, urlsplit, urlunsplit

from w3lib.url import safe_url_string

from pipeline.records import following_path
from pipeline.runtime import id_of, slug_of

WORDS_AT_EACH_END = 5
_STRICT_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_NOT_IN_ADDRESS = re.compile(r"%(?![0-9A-Fa-f]{2})|[^\w%/?:@!$&'()*+,;=.~-]", re.ASCII)


def edition_path(day: date) -> str:
    return f"editions/{day}/index.html"


def in_edition(path: str, day: date) -> str:
    """Where an edition keeps its own telling of a page that later ones overwrite."""
    return f"editions/{day}/{path}"


def timeline_path(name: str, followed: Sequence[str]) -> str:
    if slug_of(name) in map(slug_of, followed):
        return following_path(name)
    return f"names/{slug_of(name)[:60] or id_of(name)}/index.html"


def section_folder(section: str) -> str:
    return f"sections/{section}/"


@cache
def topic_folder(topic: str) -> str:
    """The owner names topics freely. A hash keeps apart names that lose letters here."""
    name = topic.lower()
    slug = "-".join(re.findall("[a-z0-9]+", name))[:60]
    plain = slug == re.sub("[ _]", "-", name)
    return f"topics/{slug if plain else f'{slug}-{id_of(name)[:8]}'.lstrip('-')}/"


def is_web_address(url: str | None) -> bool:
    return bool(url and url.lower().startswith(("http://", "https://")))


def at_sentence(url: str, sentence: str) -> str:
    """The address with a text fragment, which makes a browser scroll to the sentence."""
    words = sentence.split()
    ends = [words]
    if len(words) > 2 * WORDS_AT_EACH_END:
        ends = [words[:WORDS_AT_EACH_END], words[-WORDS_AT_EACH_END:]]
    # A hyphen is syntax in a text fragment, and `quote` never escapes one.
    text = ",".join(quote(" ".join(end), safe="").replace("-", "%2D") for end in ends)
    page, _, fragment = url.partition("#")
    return f"{page}#{fragment.partition(':~:')[0]}:~:text={text}"


def site_address(base_url: str | None) -> str:
    """With a closing slash, or empty if the site has no address."""
    return base_url.removesuffix("index.html").rstrip("/") + "/" if base_url else ""


@lru_cache  # A story cites its articles again and again.
def strict_address(url: str) -> str | None:
    """As RFC 3986 has it, for readers that are less forgiving than a browser. None if it cannot."""
    try:
        parts = urlsplit(safe_url_string(url))
    except ValueError:
        return None
    if not is_web_address(url) or not _STRICT_HOST.fullmatch(parts.netloc):
        return None
    rest = (_NOT_IN_ADDRESS.sub(lambda found: quote(found[0]), part) for part in parts[2:])
    return urlunsplit((parts.scheme, parts.netloc, *rest))


def story_script_path(page: str) -> str:
    """Where a story's data lies, beside its page."""
    return page.replace("index.html", "story.js")
