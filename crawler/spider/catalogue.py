"""Reads one source's feeds and sitemaps, and gathers the entries that may be news."""

import heapq
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from urllib.parse import urljoin

from scrapy.http import Response, TextResponse

from crawler.addresses import clean_url, plainer, url_key
from crawler.extraction.markup import MAX_PAGE_BYTES
from crawler.listings import recency
from crawler.listings.errors import FeedError, NotAFeedError
from crawler.listings.formats import MAX_SITEMAP_BYTES, open_listing
from crawler.records import CrawlSettings, Entry
from crawler.spider import visits
from crawler.spider.failures import FetchError, header, robot_rules
from crawler.spider.fetcher import Answer, Caller
from crawler.spider.ledger import Errand
from crawler.spider.night import Night
from crawler.spider.tally import Tally

MAX_LISTINGS = 16  # Feeds and sitemaps of one source.
MAX_INDEX_DEPTH = 3
USUAL_PLACES = ("/feed", "/rss", "/rss.xml", "/sitemap.xml")


class Catalogue:
    def __init__(self, night: Night, caller: Caller, tally: Tally) -> None:
        self._night, self._caller, self._tally = night, caller, tally
        self._diary, self._settings = night.diary, night.diary.settings
        self._errands: dict[str, Errand] = {}
        self._has_news: dict[str, bool] = {}  # By each listing that was asked for.
        self._notes: dict[str, visits.Notes] = {}

    def errands(self) -> list[Errand]:
        """In the order in which to fetch them."""
        return heapq.nsmallest(
            recency.MAX_ENTRIES,
            self._errands.values(),
            key=lambda errand: recency.rank(errand.entry, self._settings),
        )

    async def read(self, url: str, depth: int = 0) -> Answer | None:
        """Read a feed, or a sitemap with those that it names. If it is a web page, return it."""
        self._has_news[url] = False
        before = self._diary.notes(f"listing {url}")
        conditions = self._diary.conditions(before)
        answer = await self._night.fetcher.get(url, self._caller, MAX_SITEMAP_BYTES, conditions)
        response = answer.response
        if url == self._caller.url and answer.moved and url_key(answer.url) != url_key(url):
            self._tally.moved_to = clean_url(answer.url)
        if response.status == 304:
            self._record(url, visits.unchanged(before))
            self._tally.unchanged |= self._has_news[url] or bool(before["undated"])
            return None
        try:
            read = partial(_select, response, answer.url, self._settings)
            kind, selection = await self._night.reader.read(url, read)
        except NotAFeedError:
            if isinstance(response, TextResponse) and len(response.body) <= MAX_PAGE_BYTES:
                return answer
            raise
        # A feed that asks not to be indexed may lead to pages, but its text stands for none.
        self._gather(selection.entries, url, with_text="noindex" not in robot_rules(response))
        notes = {
            "kind": kind,
            "newest": selection.newest.isoformat() if selection.newest else "",
            "undated": "" if all(entry.published for entry in selection.entries) else "some",
        }
        # "Not modified" would say nothing of an index's sitemaps.
        self._record(url, notes | ({} if selection.listings else self._diary.validators(response)))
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
                self._tally.refuse(f"feed or sitemap: {error}", advice)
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

    async def fill_up(self, sitemaps: Iterable[Entry]) -> None:
        """Many feeds hold ten entries, a few hours of a busy site. A news sitemap has two days."""
        from_feeds = set(self._errands)
        await self.read_sitemaps(each for each in sitemaps if recency.is_of_news(each.url))
        self._tally.found_by = "feed"
        for key in self._errands.keys() - from_feeds:
            if not self._errands[key].entry.published:
                del self._errands[key]

    def close(self) -> None:
        """Note the listings. Validators would hide tomorrow what went wrong or is left undone."""
        is_done = self._tally.complete and not self._tally.is_troubled
        for url, notes in self._notes.items():
            self._diary.note(f"listing {url}", notes if is_done else {})

    def discard(self) -> None:
        """Forget the entries, for links have served instead."""
        self._errands.clear()

    def _gather(self, entries: Iterable[Entry], listing: str, *, with_text: bool) -> None:
        for entry in entries:
            entry = replace(entry, url=clean_url(entry.url), html=entry.html if with_text else "")
            errand = self._errands.setdefault(url_key(entry.url), Errand(entry, listing))
            if plainer(entry.url, errand.entry.url) != errand.entry.url:
                errand.entry = replace(errand.entry, url=entry.url)

    def _record(self, url: str, notes: visits.Notes) -> None:
        tally = self._tally
        tally.answered, tally.found_by = True, notes["kind"]
        self._notes[url] = notes
        if notes["newest"]:
            newest = datetime.fromisoformat(notes["newest"])
            tally.newest = max(newest, tally.newest or newest)
            self._has_news[url] = not recency.is_old(newest, self._settings)


def _select(response: Response, url: str, settings: CrawlSettings) -> tuple[str, recency.Selection]:
    kind, entries = open_listing(response.body, url, header(response, "Content-Type").lower())
    if kind == "opml":
        raise FeedError("this is a list of feeds, for `nightdesk sources import`")
    return kind, recency.select(entries, settings)
