"""What a page says about itself: meta tags, JSON-LD and its address."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from crawler.addresses import clean_url, publisher_of, resolve, url_key
from crawler.text import tidy, words

DECODER = json.JSONDecoder(strict=False)
ARTICLE_TYPE = re.compile(r"Article|BlogPosting")


@dataclass(frozen=True)
class Metadata:
    tags: dict[str, str]  # Meta tags, by lower-case name.
    article: dict[str, Any]  # The JSON-LD object that describes the article, if any.
    types: str  # The types of all top-level JSON-LD objects.
    objects: list[dict[str, Any]]

    def field(self, key: str) -> str:
        return next(strings(self.article.get(key)), "")

    @property
    def summary(self) -> str:
        return self.tags.get("og:description") or self.tags.get("description", "")

    @property
    def is_locked(self) -> bool:
        parts = _objects([self.article, self.article.get("hasPart")])
        pages = (each for each in self.objects if each.get("@type") == "WebPage")
        claims = (str(each.get("isAccessibleForFree")).lower() for each in (*parts, *pages))
        free = next((claim for claim in claims if claim != "none"), "true")
        return free.endswith("false") or self.tags.get("article:content_tier") == "locked"


def read_metadata(tree: HtmlElement) -> Metadata:
    tags: dict[str, str] = {}
    for tag in tree.iter("meta"):
        for name in filter(None, map(tag.get, ("property", "name", "itemprop"))):
            if content := tidy(html.unescape(tag.get("content", ""))):
                tags.setdefault(name.lower(), content)
    objects: list[dict[str, Any]] = []
    for script in tree.iter("script"):
        text = (script.text or "") if "ld+json" in script.get("type", "") else ""
        # Some wrap it in a comment or in CDATA, or end it with a semicolon.
        if not (opening := re.search(r"\{|\[\s{0,99}\{", text)):
            continue
        try:
            objects.extend(_objects(DECODER.raw_decode(text, opening.start())[0]))
        except (ValueError, RecursionError):
            continue
    types = [" ".join(strings(found.get("@type"))) for found in objects]
    articles = (
        found for found, kind in zip(objects, types, strict=True) if ARTICLE_TYPE.search(kind)
    )
    return Metadata(tags, next(articles, {}), " ".join(types), objects)


def _objects(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for member in value:
            yield from _objects(member)
    elif isinstance(value, dict):
        yield value
        yield from _objects(
            [value[key] for key in ("@graph", "mainEntity") if key in value] or None
        )


def strings(value: object, key: str = "name") -> Iterator[str]:
    """The texts of a JSON-LD value, which may be a string, an object or a list of either."""
    for member in value if isinstance(value, list) else [value]:
        text = member.get(key) if isinstance(member, dict) else member
        if isinstance(text, str) and (text := tidy(html.unescape(text))):
            yield text


def site_names(metadata: Metadata, host: str) -> list[str]:
    """The likeliest first. Some give a section as the site's name, but that is not in the host."""
    stated = metadata.tags.get("og:site_name"), metadata.field("publisher")
    labels = "".join(words(host.rpartition(".")[0]))

    def fits_host(name: str) -> bool:
        parts = words(normalize("NFKD", name).encode("ascii", "ignore").decode())
        initials = "".join(part[0] for part in parts if part != "the")
        known = [part for part in parts if len(part) > 2 and part not in ("the", "news")]
        # A name in another script cannot be compared.
        return not parts or any(len(x) > 1 and x in labels for x in (initials, *known))

    return sorted(filter(None, stated), key=lambda name: not fits_host(name))


def page_address(tree: HtmlElement, metadata: Metadata, url: str) -> str:
    """The page's canonical address if that is believable, else `url`."""
    links = (link.get("href") for link in tree.iter("link") if link.get("rel") == "canonical")
    for link in (next(links, None), metadata.tags.get("og:url")):
        if (claimed := resolve(url, link)) and (not url or _is_same_page(claimed, url)):
            return clean_url(claimed)
    return clean_url(url) if url else ""


def _is_same_page(claimed: str, url: str) -> bool:
    # Some sites name their home page, a section or a development host on every article.
    if url_key(claimed) == url_key(url):
        return True
    theirs, ours = urlsplit(claimed), urlsplit(url)
    if theirs.netloc != ours.netloc and not (
        ours.netloc.startswith(("amp.", "m.")) and publisher_of(claimed) == publisher_of(url)
    ):
        return False
    slug = theirs.path.rstrip("/").rpartition("/")[2]
    names_an_article = bool(re.search(r"\d{5}|-.+-", slug))
    return names_an_article and slug in ours.path
