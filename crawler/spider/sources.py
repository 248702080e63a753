"""Crawls one source: by its feed, else its sitemaps, else its links."""

import asyncio
from collections import Counter
from functools import partial
from time import monotonic

from crawler.addresses import publisher_of, resolve
from crawler.listings.errors import FeedError
from crawler.records import Entry, Source
from crawler.spider import pages
from crawler.spider.catalogue import Catalogue
from crawler.spider.failures import FetchError, not_the_web
from crawler.spider.fetcher import Answer, Caller
from crawler.spider.harvest import Harvest
from crawler.spider.night import Night
from crawler.spider.tally import LOOK, Tally
from crawler.spider.trail import follow_links, section_of

MAX_FEEDS = 3  # Of those that a home page declares.
BARE_PAGE = "a page with no feed, sitemap or links: it needs JavaScript, or is a bot challenge"


async def crawl_source(source: Source, night: Night) -> None:
    """Emit what the source has, and then its one report, whatever happens."""
    settings, tally, failure = night.diary.settings, Tally(), None
    deadline = min(monotonic() + settings.seconds_per_source, night.deadline)
    try:
        if not resolve("", source.url):
            raise not_the_web()
        if deadline <= monotonic():
            raise TimeoutError
        async with asyncio.timeout(deadline - monotonic()):
            await SourceCrawl(source, night, Caller(source.url, deadline), tally).run()
    except TimeoutError:
        if deadline == night.deadline:
            reason = f"stopped at the night's limit of {settings.seconds_per_night:g} seconds"
            failure = FetchError(reason, "Raise crawl.seconds_per_night, or keep fewer sources")
        elif tally.answered:
            reason = f"stopped at its limit of {settings.seconds_per_source:g} seconds"
            failure = FetchError(reason, "The rest waits a night. Raise crawl.seconds_per_source")
        else:
            failure = FetchError(f"no answer in {settings.seconds_per_source:g} seconds")
    except FetchError as error:
        failure = error
    except FeedError as error:
        failure = FetchError(str(error), LOOK)
    except Exception as error:  # One source never ends the night.
        failure = FetchError(f"failed unexpectedly: {error!r}", "This is a fault in nightdesk")
    night.diary.emit(tally.report(source, settings, failure))


class SourceCrawl:
    def __init__(self, source: Source, night: Night, caller: Caller, tally: Tally) -> None:
        self.source, self.night, self.caller, self.tally = source, night, caller, tally
        self.catalogue = Catalogue(night, caller, tally)
        self.harvest = Harvest(source, night, caller, tally)

    async def run(self) -> None:
        if home := await self.catalogue.read(self.source.url):
            await self._discover(home)
        errands = self.catalogue.errands()
        # A feed may be served by another domain than its articles. An aggregator has many.
        for publisher, count in Counter(publisher_of(e.entry.url) for e in errands).items():
            if 2 * count > len(errands):
                self.harvest.publishers.add(publisher)
        for errand in errands:
            await self.harvest.take(errand)
            await asyncio.sleep(0)  # A long run of known entries must not hold up other sources.
        await self.harvest.gallery.take_all()
        self.catalogue.close()

    async def _discover(self, home: Answer) -> None:
        catalogue, tally = self.catalogue, self.tally
        self.harvest.publishers.add(publisher_of(home.url))
        read = partial(pages.read_home, home.response, home.url)
        feeds, links = await self.night.reader.read(home.url, read)
        for url in feeds[:MAX_FEEDS]:
            await catalogue.try_to_read(url)
        # Sitemaps are of the whole site, and the owner may have chosen one section.
        is_whole_site = section_of(self.source.url) == "/"
        sitemaps = await self._named_sitemaps(home.url) if is_whole_site else []
        if catalogue.errands() or tally.unchanged:
            await catalogue.fill_up(sitemaps)
            return
        if await catalogue.read_sitemaps(sitemaps):
            return
        has_listing = tally.answered
        # A sitemap without dates cannot tell what is new, so the home page's links go first.
        tally.answered |= bool(links)
        tally.complete &= not catalogue.errands()
        await follow_links(self.harvest, home.url, links)
        if tally.kept or tally.known:
            tally.found_by = "links"
            catalogue.discard()
        elif is_whole_site and not has_listing:
            await catalogue.try_usual_places(home.url)
        if not tally.answered:
            if tally.advice:  # Its feeds and sitemaps failed.
                raise FetchError(*next(iter(tally.advice.items())))
            raise FetchError(BARE_PAGE, LOOK)

    async def _named_sitemaps(self, home: str) -> list[Entry]:
        lines = (await self.night.fetcher.robots(home, self.caller)).sitemaps
        return [Entry(url) for line in lines if (url := resolve(home, line))]
