"""Fetches one source's articles and pictures, and keeps its counts."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from scrapy.http import Response, TextResponse
from w3lib.url import safe_url_string

from crawler.addresses import publisher_of, url_key
from crawler.copies import MAX_BYTES, PictureError, copy_picture
from crawler.extraction import verdict
from crawler.extraction.markup import MAX_PAGE_BYTES
from crawler.extraction.page import extract
from crawler.records import Article, CrawlSettings, Entry, Finding, Memory, Picture, Source, Visit
from crawler.spider import visits
from crawler.spider.failures import FetchError, OutOfBoundsError
from crawler.spider.fetcher import AGENT, Fetcher

TOO_OLD = "older than the window"
PICTURES_PER_ARTICLE = 4
MIN_FEED_TEXT = 80  # Characters beyond the title, for a feed's text to stand in for its page.
CLOCK_SLACK = timedelta(hours=14)  # Local time given as UTC can be this far ahead.


@dataclass(frozen=True)
class Night:
    """What all sources of one crawl share."""

    settings: CrawlSettings
    memory: Memory
    fetcher: Fetcher
    emit: Callable[[Finding], None]
    pages: set[str] = field(default_factory=set)  # Keys of the pages that some source has taken.
    pictures: set[str] = field(default_factory=set)


class Harvest:
    def __init__(self, source: Source, night: Night) -> None:
        self.source = source
        self.night = night
        self.settings = night.settings
        self.fetched = self.kept = self.known = self.pictures = 0
        self.refused: Counter[str] = Counter()
        self.complete = True  # Nothing is left that a later crawl should try again.
        self._wanted: list[tuple[int, str, str]] = []  # A picture's rank, address and article.

    @property
    def is_full(self) -> bool:
        budget = self.settings.articles_per_source
        return self.kept >= budget or self.fetched >= 2 * budget + 10

    async def get(
        self, url: str, max_bytes: int, headers: Mapping[str, str] | None = None
    ) -> Response:
        return await self.night.fetcher.get(url, self.source.url, max_bytes, headers)

    async def take(self, entry: Entry, *, may_be_index: bool = False) -> Response | None:
        """Fetch an entry's article if it is due. Returns a page that is no article."""
        if visits.is_old(entry.published, self.settings):
            self.refused[TOO_OLD] += 1
            return None
        visit = self.night.memory.visit(entry.url)
        stored = visit.notes.get("article") if visit else None
        if url_key(entry.url) in self.night.pages or (
            visit and not visits.is_due(entry, visit, self.source.url, self.settings)
        ):
            self.known += 1
            if stored:
                self._want(self.night.memory.missing_pictures(stored), stored)
            return None
        if self.is_full:
            self.refused["over the source's budget"] += 1
            self.complete = False
            return None
        self.night.pages.add(url_key(entry.url))
        self.fetched += 1
        # A feed's text must never replace a whole article that is stored.
        entry = replace(entry, text="") if stored else entry
        try:
            response = await self.get(entry.url, MAX_PAGE_BYTES)
        except FetchError as error:
            self._fail(entry, error)
            return None
        return self._read(entry, response, may_be_index)

    def _read(self, entry: Entry, response: Response, may_be_index: bool) -> Response | None:
        if not isinstance(response, TextResponse):
            self._refuse(entry, "not a web page")
            return None
        # A wrapper link leads to another publisher, who gets the credit.
        ours = publisher_of(response.url) in map(publisher_of, (entry.url, self.source.url))
        page = extract(response.text, response.url, self.source.name if ours else "")
        rules = _robot_rules(response)
        if rules & {"noindex", "none"}:
            self._refuse(entry, "marked noindex")
        elif page.is_article:
            pictures = () if "noimageindex" in rules else page.article.pictures
            self._accept(entry, replace(page.article, pictures=pictures[:PICTURES_PER_ARTICLE]))
            return None
        elif page.refusal in (verdict.WALL, verdict.TOO_SHORT) and self._stand_in(entry):
            self._visit(entry, article=entry.url)
        elif may_be_index:  # It gets no visit, since it will have new links tomorrow.
            self.refused[str(page.refusal)] += 1
        else:
            self._refuse(entry, str(page.refusal))
        return None if "nofollow" in rules else response

    def _accept(self, entry: Entry, article: Article) -> None:
        published = self._published(article.published, entry)
        key = url_key(article.url)
        if published and visits.is_old(published, self.settings):
            self.refused[TOO_OLD] += 1
            self._visit(entry, old=published.isoformat())
            return
        if key != url_key(entry.url) and key in self.night.pages:
            self.known += 1
        else:
            self.night.pages.add(key)
            categories = tuple(dict.fromkeys(entry.categories + article.categories))
            self.night.emit(replace(article, published=published, categories=categories))
            self.kept += 1
            self._want(article.pictures, article.url)
            if article.url != entry.url:
                self._visit(replace(entry, url=article.url), article=article.url)
        self._visit(entry, article=article.url)

    def _published(self, on_page: datetime | None, entry: Entry) -> datetime | None:
        """The page's time, unless it gives only a day and the listing knows better."""
        latest = self.settings.now + CLOCK_SLACK
        own, listed = (d if d and d <= latest else None for d in (on_page, entry.published))
        if own and listed and not visits.has_time(own):
            only_an_update = listed == entry.updated and abs(listed - own) > timedelta(days=2)
            return own if only_an_update else listed
        return own or listed

    def _fail(self, entry: Entry, error: FetchError) -> None:
        self.complete &= not error.passing
        if isinstance(error, OutOfBoundsError):  # No visit: the owner may widen the bounds.
            self.refused[str(error)] += 1
        elif error.status in (404, 410) or not self._stand_in(entry):
            self.refused[str(error)] += 1
            if error.status and not error.passing:
                self._visit(entry, refused=str(error))

    def _stand_in(self, entry: Entry) -> bool:
        if not entry.title or len(entry.text.replace(entry.title, "")) < MIN_FEED_TEXT:
            return False
        article = Article(
            url=entry.url,
            source=self.source.name,
            title=entry.title,
            published=self._published(None, entry),
            text=entry.text,
            categories=entry.categories,
            partial=True,
        )
        self.night.emit(article)
        self.kept += 1
        return True

    def _refuse(self, entry: Entry, reason: str) -> None:
        self.refused[reason] += 1
        self._visit(entry, refused=reason)

    def _visit(self, entry: Entry, **outcome: str) -> None:
        self.night.emit(visits.page_visit(entry, self.source.url, self.settings, **outcome))

    def _want(self, pictures: Iterable[Picture], article_url: str) -> None:
        self._wanted += [(rank, picture.url, article_url) for rank, picture in enumerate(pictures)]

    async def take_pictures(self) -> None:
        """Every article's first picture comes before any second one, in case time runs out."""
        if not self.settings.pictures:
            self.complete &= not self._wanted
            return
        for _, url, article_url in sorted(self._wanted, key=lambda wanted: wanted[0]):
            visit = self.night.memory.visit(url)
            if url in self.night.pictures or (visit and "refused" in visit.notes):
                continue
            self.night.pictures.add(url)
            headers = {
                "Referer": safe_url_string(article_url),
                "Accept": "image/jpeg,image/*;q=0.8",
            }
            try:
                self.night.emit(copy_picture(url, (await self.get(url, MAX_BYTES, headers)).body))
                self.pictures += 1
            except FetchError as error:
                self.refused[f"picture: {error}"] += 1
                self.complete &= not error.passing
            except PictureError as error:
                self.refused[str(error)] += 1
                notes = visits.VERSION | {"refused": str(error)}
                self.night.emit(Visit(url, self.settings.now, notes))


def _robot_rules(response: TextResponse) -> set[str]:
    """What the page's meta tags and X-Robots-Tag headers ask of all crawlers, or of ours."""
    rules = [
        tag.attrib.get("content", "")
        for tag in (response.xpath("//meta[@name]") if response.selector.type != "json" else ())
        if tag.attrib["name"].lower() in ("robots", AGENT)
    ]
    for value in response.headers.getlist("X-Robots-Tag"):
        rule = value.decode("latin-1").lower().removeprefix(f"{AGENT}:")
        if not re.match(r"(?!max-|unavailable_after)[\w-]+:", rule):  # Else another crawler's.
            rules.append(rule)
    return set(re.split(r"[,\s]+", re.sub(r":\s+", ":", ",".join(rules).lower())))
