"""The Scrapy spider and its settings."""

import asyncio
from collections.abc import AsyncIterator, Callable
from importlib.metadata import version
from typing import Any

from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess

from crawler.records import CrawlSettings, Finding, Memory, Source
from crawler.spider.fetcher import AGENT, Fetcher
from crawler.spider.guard import Guard
from crawler.spider.harvest import Night
from crawler.spider.sources import SourceCrawl

SOURCES_AT_ONCE = 16
SCRAPY_SETTINGS = {
    "USER_AGENT": f"{AGENT}/{version('nightdesk')} (a personal news digest; obeys robots.txt)",
    "TELNETCONSOLE_ENABLED": False,
    "REMOTE_CONTROL_ENABLED": False,
    "DOWNLOAD_VERIFY_CERTIFICATES": True,
    "DOWNLOAD_HANDLERS": dict.fromkeys(("data", "file", "ftp", "s3")),
    "DOWNLOAD_TIMEOUT": 30,
    "COOKIES_ENABLED": False,
    "LOG_ENABLED": False,
    # The fetcher does these itself: Scrapy's own ignore Crawl-delay and Retry-After, allow
    # everything when robots.txt fails, and drop the referrer on a redirect.
    "ROBOTSTXT_OBEY": False,
    "RETRY_ENABLED": False,
    "REDIRECT_ENABLED": False,
    "METAREFRESH_ENABLED": False,
}


class NewsSpider(Spider):
    """Runs each source as one coroutine, so that it has an order, a deadline and an end."""

    name = AGENT
    sources: list[Source]
    crawl_settings: CrawlSettings
    memory: Memory
    emit: Callable[[Finding | None], None]

    async def start(self) -> AsyncIterator[Any]:
        assert self.crawler.engine
        settings = self.crawl_settings
        guard = Guard(settings.allowed_hosts)
        fetcher = Fetcher(self.crawler.engine.download_async, guard, settings.delay)
        night = Night(settings, self.memory, fetcher, self.emit)
        places = asyncio.Semaphore(SOURCES_AT_ONCE)

        async def run(source: Source) -> None:
            async with places:
                await SourceCrawl(source, night).run()

        await asyncio.gather(*map(run, self.sources))
        self.emit(None)
        yield None  # Scrapy wants a generator, and passes over None.


def run_spider(
    sources: list[Source],
    settings: CrawlSettings,
    memory: Memory,
    emit: Callable[[Finding | None], None],
) -> None:
    """Crawl, and emit None after the last report. A process can call this only once."""
    process = AsyncCrawlerProcess(SCRAPY_SETTINGS, install_root_handler=False)
    process.crawl(NewsSpider, sources=sources, crawl_settings=settings, memory=memory, emit=emit)
    process.start(install_signal_handlers=False)
