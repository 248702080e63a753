"""The Scrapy spider and its settings."""

import asyncio
from collections.abc import AsyncIterator, Callable
from importlib.metadata import version
from time import monotonic
from typing import Any
from urllib.request import getproxies_environment

from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess

from crawler.packing import CODINGS
from crawler.records import Source
from crawler.robots import AGENT
from crawler.spider.context import CrawlContext
from crawler.spider.fetcher import REQUEST_SECONDS, Fetcher
from crawler.spider.guard import Guard, GuardedResolver
from crawler.spider.job import CrawlJob, Message
from crawler.spider.parser import ParserThread
from crawler.spider.peers import Claims
from crawler.spider.sources import crawl_source
from crawler.spider.transport import Transport
from crawler.spider.trust import TrustPolicy, take_authorities
from crawler.spider.visits import VisitLog

SOURCES_AT_ONCE = 32
SCRAPY_SETTINGS = {
    "USER_AGENT": f"{AGENT}/{version('nightdesk')} (a personal news digest; obeys robots.txt)",
    "TELNETCONSOLE_ENABLED": False,
    "REMOTE_CONTROL_ENABLED": False,
    "DOWNLOAD_HANDLERS": dict.fromkeys(("data", "file", "ftp", "s3"))
    | dict.fromkeys(("http", "https"), Transport),
    # Scrapy deprecates this setting, but has no other that adds the owner's authorities.
    "DOWNLOADER_CLIENTCONTEXTFACTORY": TrustPolicy,
    "DOWNLOAD_VERIFY_CERTIFICATES": True,  # Should a later Scrapy ignore the line above.
    "COMPRESSION_ENABLED": False,  # Scrapy's own takes half a body for the whole.
    "DOWNLOAD_TIMEOUT": REQUEST_SECONDS,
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
    """Runs each source as one coroutine, so that its steps run in order under one deadline."""

    name = AGENT
    job: CrawlJob
    send: Callable[[Message], None]

    async def start(self) -> AsyncIterator[Any]:
        from twisted.internet import reactor

        assert self.crawler.engine
        job, visit_log = self.job, VisitLog(self.job.settings, self.job.memory, self.send)
        guard = Guard(job.settings.allowed_hosts, getproxies_environment())
        reactor.installNameResolver(GuardedResolver(guard))
        fetcher = Fetcher(self.crawler.engine.download_async, guard, visit_log, job.peers)
        parser, deadline = ParserThread(self.send, job.fatal), monotonic() + job.seconds
        context = CrawlContext(visit_log, fetcher, parser, deadline, Claims(job.peers))
        places = asyncio.Semaphore(SOURCES_AT_ONCE)

        async def run(source: Source) -> None:
            async with places:
                await crawl_source(source, context)

        await asyncio.gather(*map(run, job.sources))
        yield None  # Scrapy wants a generator, and passes over None.


def run_spider(job: CrawlJob, send: Callable[[Message], None]) -> None:
    """A process can call this only once."""
    accepted = {
        "Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8",
        "Accept-Encoding": CODINGS,
        "Accept-Language": ", ".join(job.settings.languages),
    }
    authorities = take_authorities(job.settings.certificates)
    settings = SCRAPY_SETTINGS | {"DEFAULT_REQUEST_HEADERS": accepted, "CERTIFICATES": authorities}
    process = AsyncCrawlerProcess(settings, install_root_handler=False)
    process.crawl(NewsSpider, job=job, send=send)
    process.start(install_signal_handlers=False)
