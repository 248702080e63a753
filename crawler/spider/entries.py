"""Reads one source's feeds and sitemaps, and gathers the entries that may be news."""

import heapq
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from urllib.parse import urljoin

from scrapy.http import Response, TextResponse

from crawler.addresses import clean_url, plainer, url_key
from crawler.extraction import MAX_PAGE_BYTES
from crawler.listings import MAX_SITEMAP_BYTES, FeedError, NotAFeedError, open_listing, recency
from crawler.records import CrawlSettings, Entry
from crawler.spider import visits
from crawler.spider.context import CrawlContext
from crawler.spider.failures import FetchError
from crawler.spider.fetcher import FetchResult, Requester
from crawler.spider.headers import header, robot_rules
from crawler.spider.history import PendingEntry
from crawler.spider.stats import SourceStats

MAX_LISTINGS = 16  # Feeds and sitemaps of one source.
MAX_INDEX_DEPTH = 3
MAX_WATCHED = 300  # The newest entries of a feed.
MAX_DROPPED = 10
USUAL_PLACES = ("/feed", "/rss", "/rss.xml", "/sitemap.xml")


class EntryCollector:
    def __init__(self, context: CrawlContext, requester: Requester, stats: SourceStats) -> None:
        self._context, self._requester, self._stats = context, requester, stats
        self._visit_log, self._settings = context.visit_log, context.visit_log.settings
        self._pending: dict[str, PendingEntry] = {}
        self._has_news: dict[str, bool] = {}  # By each listing that was asked for.
        self._notes: dict[str, visits.Notes] = {}
        self._dropped: list[str] = []

    def pending_entries(self) -> list[PendingEntry]:
        """In the order in which to fetch them."""
        return heapq.nsmallest(
            recency.MAX_ENTRIES,
            self._pending.values(),
            key=lambda pending: recency.rank(pending.entry, self._settings),
        )

    def dropped(self) -> list[str]:
        """The addresses that a feed has dropped out of turn, and that no listing has."""
        return [url for url in self._dropped if url_key(url) not in self._pending][:MAX_DROPPED]

    async def read(self, url: str, depth: int = 0) -> FetchResult | None:
        """Read a feed, or a sitemap with those that it names. If it is a web page, return it."""
        self._has_news[url] = False
        before = self._visit_log.notes(f"listing {url}")
        conditions = self._visit_log.conditions(before)
        result = await self._context.fetcher.get(
            url, self._requester, MAX_SITEMAP_BYTES, conditions
        )
        response = result.response
        if url == self._requester.url and result.moved and url_key(result.url) != url_key(url):
            self._stats.moved_to = clean_url(result.url)
        if response.status == 304:
            self._record(url, visits.unchanged(before))
            self._stats.unchanged |= self._has_news[url] or bool(before["undated"])
            return None
        try:
            read = partial(_select, response, result.url, self._settings)
            kind, selection = await self._context.parser.read(url, read)
        except NotAFeedError:
            if isinstance(response, TextResponse) and len(response.body) <= MAX_PAGE_BYTES:
                return result
            raise
        # A feed that asks not to be indexed may lead to pages, but its text stands for none.
        self._gather(selection.entries, url, with_text="noindex" not in robot_rules(response))
        if kind == "feed":
            self._compare(url, selection)
        notes = {
            "kind": kind,
            "newest": selection.newest.isoformat() if selection.newest else "",
            "undated": "" if all(entry.published for entry in selection.entries) else "some",
        }
        # "Not modified" would say nothing of an index's sitemaps.
        self._record(
            url, notes | ({} if selection.listings else self._visit_log.validators(response))
        )
        if selection.listings and depth < MAX_INDEX_DEPTH:
            self._has_news[url] = await self.read_sitemaps(selection.listings, depth + 1)
        return None

    async def try_to_read(self, url: str, depth: int = 0) -> bool | None:
        """Whether a listing has dated entries in the window, or None if it cannot be read."""
        if url not in self._has_news:
            if len(self._has_news) >= MAX_LISTINGS:
                return None
            try:
                if await self.read(url, depth):
                    raise FeedError("a web page in its place")
            except (FetchError, FeedError) as error:
                advice = error.advice if isinstance(error, FetchError) else ""
                self._stats.refuse(f"feed or sitemap: {error}", advice)
                return None
        return self._has_news[url]

    async def read_sitemaps(self, sitemaps: Iterable[Entry], depth: int = 0) -> bool:
        has_news = False
        for run in recency.sitemap_runs(sitemaps, self._settings):
            for url in run:
                if (found := await self.try_to_read(url, depth)) is False:
                    break
                has_news |= bool(found)
        return has_news

    async def try_usual_places(self, home: str) -> None:
        """For a home page that shows nothing without JavaScript. A miss is no fault of the site."""
        for place in USUAL_PLACES:
            with suppress(FetchError, FeedError):
                if not await self.read(urljoin(home, place)):
                    return

    async def add_news_sitemaps(self, sitemaps: Iterable[Entry]) -> None:
        """Many feeds hold ten entries, a few hours of a busy site. A news sitemap has two days."""
        from_feeds = set(self._pending)
        await self.read_sitemaps(entry for entry in sitemaps if recency.is_of_news(entry.url))
        self._stats.found_by = "feed"
        for key in self._pending.keys() - from_feeds:
            if not self._pending[key].entry.published:
                del self._pending[key]

    def close(self) -> None:
        """Note the listings. After an incomplete crawl, keep no validators: a 304 stops a retry."""
        is_done = self._stats.complete and not self._stats.is_troubled
        for url, notes in self._notes.items():
            self._visit_log.note(f"listing {url}", notes if is_done else {})

    def discard(self) -> None:
        """Drop the entries, because following links found the articles."""
        self._pending.clear()

    def _gather(self, entries: Iterable[Entry], listing: str, *, with_text: bool) -> None:
        for entry in entries:
            entry = replace(entry, url=clean_url(entry.url))
            entry = entry if with_text else replace(entry, html="", picture=None)
            pending = self._pending.setdefault(url_key(entry.url), PendingEntry(entry, listing))
            if plainer(entry.url, pending.entry.url) != pending.entry.url:
                pending.entry = replace(pending.entry, url=entry.url)

    def _compare(self, url: str, selection: recency.Selection) -> None:
        """Entries leave a feed at its old end. One that leaves otherwise may be withdrawn."""
        listed = {clean_url(e.url): e.published for e in selection.entries[:MAX_WATCHED]}
        before = json.loads(self._visit_log.notes(f"entries {url}").get("dates", "{}"))
        has_shrunk = selection.count < int(self._visit_log.notes(f"entries {url}").get("count", 0))
        for address, stamp in before.items():
            date = datetime.fromisoformat(stamp) if stamp else None
            is_early = has_shrunk or bool(date and selection.oldest and date >= selection.oldest)
            if address not in listed and is_early and not recency.is_old(date, self._settings):
                self._dropped.append(address)
        dates = json.dumps({address: date and date.isoformat() for address, date in listed.items()})
        self._visit_log.note(f"entries {url}", {"dates": dates, "count": str(selection.count)})

    def _record(self, url: str, notes: visits.Notes) -> None:
        stats = self._stats
        stats.answered, stats.found_by = True, notes["kind"]
        self._notes[url] = notes
        if notes["newest"]:
            newest = datetime.fromisoformat(notes["newest"])
            stats.newest = max(newest, stats.newest or newest)
            self._has_news[url] = not recency.is_old(newest, self._settings)


def _select(response: Response, url: str, settings: CrawlSettings) -> tuple[str, recency.Selection]:
    kind, entries = open_listing(response.body, url, header(response, "Content-Type").lower())
    if kind == "opml":
        raise FeedError("this is a list of feeds, for `nightdesk sources import`")
    return kind, recency.select(entries, settings)
