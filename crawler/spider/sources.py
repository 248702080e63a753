"""Finds a source's articles: by its feed, else its sitemaps, else its links."""

import asyncio
import heapq
from dataclasses import replace
from datetime import datetime
from itertools import count
from urllib.parse import urlsplit

from scrapy.http import Response, TextResponse

from crawler.addresses import clean_url, resolve, url_key
from crawler.extraction.markup import MAX_PAGE_BYTES, parse_html
from crawler.listings.feeds import MAX_SITEMAP_BYTES, FeedError, NotAFeedError, read_feed
from crawler.listings.links import feed_links, page_links
from crawler.records import Entry, Source, SourceReport, Visit
from crawler.spider import visits
from crawler.spider.failures import FetchError
from crawler.spider.fetcher import header
from crawler.spider.harvest import CLOCK_SLACK, TOO_OLD, Harvest, Night

MAX_FEEDS = 3  # Of those that a home page declares.
MAX_LISTINGS = 12  # Feeds and sitemaps of one source.
MAX_ENTRIES = 2000  # The newest of one source.


class SourceCrawl:
    def __init__(self, source: Source, night: Night) -> None:
        self.source = source
        self.night = night
        self.settings = night.settings
        self.harvest = Harvest(source, night)
        self.answered = False
        self.unchanged = False
        self.newest: datetime | None = None
        self.entries: dict[str, Entry] = {}
        self.listings: set[str] = set()
        self.listing_visits: list[Visit] = []

    async def run(self) -> None:
        """Crawl the source, and emit its one report whatever happens."""
        try:
            async with asyncio.timeout(self.settings.seconds_per_source):
                await self._crawl()
            status = self._status()
        except TimeoutError:
            status = f"stopped at its limit of {self.settings.seconds_per_source:g} seconds"
        except (FetchError, FeedError) as error:
            status = str(error)
        except Exception as error:  # One source never ends the night.
            status = f"failed unexpectedly: {error!r}"
        harvest = self.harvest
        counts = harvest.fetched, harvest.kept, harvest.known, harvest.pictures
        self.night.emit(
            SourceReport(self.source, self.answered, status, *counts, {**harvest.refused})
        )

    async def _crawl(self) -> None:
        if not resolve("", self.source.url):
            raise FetchError("not an http or https address")
        if home := await self._read_listing(self.source.url):
            await self._discover(home)
        await self._take_entries()
        await self.harvest.take_pictures()
        # Validators would hide tomorrow whatever is left undone tonight.
        for visit in self.listing_visits:
            self.night.emit(
                visit if self.harvest.complete else replace(visit, notes=visits.VERSION)
            )

    async def _read_listing(self, url: str) -> TextResponse | None:
        """Collect the entries of a feed or sitemap. If it is a web page instead, return it."""
        self.listings.add(url)
        visit = self.night.memory.visit(url)
        validators = visits.validators(visit, self.settings)
        response = await self.harvest.get(url, MAX_SITEMAP_BYTES, validators)
        if response.status == 304 and visit:
            self.answered = self.unchanged = True
            self.listing_visits.append(visits.unchanged_visit(visit, self.settings))
            return None
        try:
            entries = read_feed(response.body, response.url)
        except NotAFeedError:
            if isinstance(response, TextResponse) and len(response.body) <= MAX_PAGE_BYTES:
                return response
            raise
        self.answered = True
        # "Not modified" says nothing of an index's sitemaps, and would hide a feed's silence.
        current = self._collect([entry for entry in entries if not entry.is_sitemap])
        etag, modified = (header(response, n) if current else "" for n in ("ETag", "Last-Modified"))
        self.listing_visits.append(visits.listing_visit(url, etag, modified, self.settings))
        sitemaps = [e for e in entries if e.is_sitemap and not self._is_old(e)]
        sitemaps.sort(key=lambda e: ("news" not in urlsplit(e.url).path, self._rank(e)))
        for sitemap in sitemaps:
            await self._try_listing(sitemap.url)
        return None

    async def _try_listing(self, url: str) -> None:
        if url in self.listings or len(self.listings) >= MAX_LISTINGS:
            return
        try:
            await self._read_listing(url)
        except (FetchError, FeedError) as error:
            self.harvest.refused[f"feed or sitemap: {error}"] += 1

    def _collect(self, entries: list[Entry]) -> bool:
        """Keep the entries that may be in the window, and say whether there were any."""
        recent = [entry for entry in entries if not self._is_old(entry)]
        if len(recent) < len(entries):
            self.harvest.refused[TOO_OLD] += len(entries) - len(recent)
        dates = [self.newest, *(entry.published for entry in entries)]
        self.newest = max(filter(None, dates), default=None)
        for entry in heapq.nsmallest(MAX_ENTRIES, recent, key=self._rank):
            self.entries.setdefault(url_key(entry.url), replace(entry, url=clean_url(entry.url)))
        return bool(recent)

    def _is_old(self, entry: Entry) -> bool:
        return visits.is_old(entry.published, self.settings)

    def _rank(self, entry: Entry) -> tuple[int, float]:
        """The window's entries, newest first; then the undated; then those after the window."""
        if entry.published is None:
            return 1, 0
        is_later = entry.published > self.settings.until + CLOCK_SLACK
        return 2 * is_later, -entry.published.timestamp()

    async def _take_entries(self) -> None:
        for entry in heapq.nsmallest(MAX_ENTRIES, self.entries.values(), key=self._rank):
            await self.harvest.take(entry)
            await asyncio.sleep(0)  # A long run of known entries must not hold up other sources.

    async def _discover(self, home: TextResponse) -> None:
        for url in feed_links(parse_html(home.text), home.url)[:MAX_FEEDS]:
            await self._try_listing(url)
        if self.entries or self.unchanged:
            return
        # robots.txt lists the whole site's sitemaps, and the owner may have chosen one section.
        if urlsplit(self.source.url).path in ("", "/", "/index.html"):
            rules = await self.night.fetcher.robots(home.url, self.source.url)
            sitemaps = filter(None, (resolve(home.url, link) for link in rules.sitemaps))
            for url in sorted(sitemaps, key=lambda url: "news" not in urlsplit(url).path):
                await self._try_listing(url)
        if self.unchanged or any(entry.published for entry in self.entries.values()):
            return
        # A sitemap without dates cannot tell what is new, so the home page's links go first.
        self.listing_visits.clear()
        await self._follow_links(home)
        if self.harvest.kept or self.harvest.known:
            self.entries.clear()

    async def _follow_links(self, home: TextResponse) -> None:
        queue: list[tuple[int, int, int, str]] = []
        seen, order = {url_key(home.url)}, count()

        def enqueue(page: Response | None, depth: int) -> None:
            if isinstance(page, TextResponse) and depth <= self.settings.depth:
                for url, signs in page_links(parse_html(page.text), page.url).items():
                    if (key := url_key(url)) not in seen:
                        seen.add(key)
                        heapq.heappush(queue, (depth - signs, depth, next(order), url))

        enqueue(home, 1)
        if not queue and not self.answered:
            raise FetchError("a page with no feed, sitemap or links: perhaps a bot challenge")
        self.answered = True
        while queue and not self.harvest.is_full:
            _, depth, _, url = heapq.heappop(queue)
            enqueue(await self.harvest.take(Entry(url), may_be_index=True), depth + 1)

    def _status(self) -> str:
        if self.harvest.kept:
            return "ok"
        if self.unchanged or self.harvest.known:
            return "nothing new"
        if self.newest and not self.entries and self.newest < self.settings.since:
            days = (self.settings.now - self.newest).days
            return f"silent for {days} day{'' if days == 1 else 's'}"
        reasons = [reason for reason, _ in self.harvest.refused.most_common() if reason != TOO_OLD]
        if reasons:
            return f"no articles found (mostly {reasons[0]})"
        return "no recent articles found"
