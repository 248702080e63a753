"""What a page says about itself: meta tags, JSON-LD, its headline, date and address."""

import html
import json
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from crawler.addresses import clean_url, publisher_of, resolve, url_key
from crawler.dates import parse_date
from crawler.extraction.markup import text_of
from crawler.text import tidy, words

ARTICLE_TYPE = re.compile(r"Article|BlogPosting")
SEPARATOR = re.compile(r" (?:[-|–—·•»/]|::) ")
DATE_TAGS = (
    *("article:published_time", "og:article:published_time", "datepublished", "parsely-pub-date"),
    *("pubdate", "publishdate", "publish-date", "publish_date", "sailthru.date", "dc.date.issued"),
    *("dcterms.issued", "dcterms.created", "dc.date", "date"),
)


@dataclass(frozen=True)
class Metadata:
    tags: dict[str, str]  # Meta tags, by lower-case name.
    article: dict[str, Any]  # The JSON-LD object that describes the article, if any.
    types: str  # The types of all top-level JSON-LD objects.

    def field(self, key: str) -> str:
        return next(strings(self.article.get(key)), "")


def read_metadata(tree: HtmlElement) -> Metadata:
    tags: dict[str, str] = {}
    for tag in tree.iter("meta"):
        for name in filter(None, map(tag.get, ("property", "name", "itemprop"))):
            if content := tidy(html.unescape(tag.get("content", ""))):
                tags.setdefault(name.lower(), content)
    objects: list[dict[str, Any]] = []
    for script in tree.xpath("//script[contains(@type, 'ld+json')]"):
        try:
            objects.extend(_objects(json.loads(script.text or "", strict=False)))
        except (ValueError, RecursionError):
            continue
    types = [" ".join(strings(found.get("@type"))) for found in objects]
    articles = (
        found for found, kind in zip(objects, types, strict=True) if ARTICLE_TYPE.search(kind)
    )
    return Metadata(tags, next(articles, {}), " ".join(types))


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


def site_name(metadata: Metadata) -> str:
    return metadata.tags.get("og:site_name") or metadata.field("publisher")


def own_address(tree: HtmlElement, metadata: Metadata, url: str) -> str:
    """The page's canonical address if that is believable, else `url`."""
    for link in (tree.xpath("string(//link[@rel='canonical']/@href)"), metadata.tags.get("og:url")):
        if (claimed := resolve(url, link)) and (not url or _is_same_page(claimed, url)):
            return clean_url(claimed)
    return clean_url(url) if url else ""


def _is_same_page(claimed: str, url: str) -> bool:
    # Some sites name their home page, a section or a development host on every article.
    if url_key(claimed) == url_key(url):
        return True
    if publisher_of(claimed) != publisher_of(url):
        return False
    theirs, ours = urlsplit(claimed), urlsplit(url)
    if theirs.hostname != ours.hostname and not ours.netloc.startswith(("amp.", "m.")):
        return False
    slug = theirs.path.rstrip("/").rpartition("/")[2]
    names_an_article = bool(re.search(r"\d{5}|-.+-", slug))
    return names_an_article and slug in ours.path


def headline(tree: HtmlElement, metadata: Metadata, source: str) -> tuple[str, HtmlElement | None]:
    """The headline without the site's name, and the heading that shows it."""
    tags = metadata.tags
    claims = (tags.get("og:title"), metadata.field("headline"), tags.get("twitter:title"))
    titles = [title[:500] for title in (*claims, tidy(tree.findtext(".//title"))) if title]
    names = {"".join(words(name)) for name in (source, site_name(metadata))} - {""}

    def agreement(heading: HtmlElement) -> tuple[float, int]:
        shown = words(text_of(heading))
        if not shown or "".join(shown) in names:
            return 0, 0
        shares = (len({*shown} & {*words(t)}) / len({*shown, *words(t)}) for t in titles)
        return max(shares, default=1), len(shown)

    for tag, least in (("h1", 0.3), ("h2", 0.5)):
        fitting = [h for h in tree.xpath(f"(//{tag})[position() < 30]") if agreement(h)[0] >= least]
        # A masthead may match the title too, but it stands outside the article.
        inside = [h for h in fitting if h.xpath("ancestor::article | ancestor::main")]
        if fitting:
            best = max(inside or fitting, key=agreement)
            shown = text_of(best)
            spaced = tidy(" ".join(best.itertext()))  # A kicker may touch the headline.
            plain = (t for t in claims if t and t != spaced and spaced.endswith(t))
            return next(plain, shown), best
    heading = next((h for h in tree.iter("h1") if agreement(h)[1] >= 4), None)
    if heading is not None:
        return text_of(heading), heading
    return _without_site(titles[0], names) if titles else "", None


def _without_site(title: str, names: set[str]) -> str:
    for mark in SEPARATOR.finditer(title):
        before, after = title[: mark.start()], title[mark.end() :]
        if "".join(words(before)) in names:
            return after
        if "".join(words(after)) in names or (mark[0] == " | " and len(before) > len(after)):
            return before
    return title


def stated_date(tree: HtmlElement, metadata: Metadata) -> datetime | None:
    """The time of publication that the page gives to machines."""
    claims = [metadata.field("datePublished"), *map(metadata.tags.get, DATE_TAGS)]
    claims += tree.xpath("//*[@itemprop='datePublished' or @pubdate]/@datetime")[:1]
    dates = list(filter(None, map(parse_date, claims)))
    # Of two claims for one day, prefer the one that gives the time, then its zone.
    same_day = [date for date in dates if date.date() == dates[0].date()]
    return max(
        same_day, key=lambda d: (bool(d.hour or d.minute), bool(d.utcoffset())), default=None
    )


def shown_date(tree: HtmlElement, heading: HtmlElement | None) -> datetime | None:
    """The first marked-up time at the headline."""
    if heading is None:
        return parse_date(tree.xpath("string(//article//time/@datetime)"))
    outside = "not(ancestor::aside or ancestor::nav or ancestor::a[.//h2 or .//h3])"
    times = heading.xpath(f"../time/@datetime | ancestor::article[1]//time[{outside}]/@datetime")
    times += heading.xpath(f"following::*[position() < 40][self::time][{outside}]/@datetime")
    return next(filter(None, map(parse_date, times[:5])), None)


def written_date(tree: HtmlElement, url: str) -> datetime | None:
    """The day in the page's address or byline."""
    with warnings.catch_warnings(action="ignore"):  # About SOCKS support, which we do not use.
        from htmldate import find_date

    return parse_date(find_date(tree, url=url or None, original_date=True, extensive_search=False))
