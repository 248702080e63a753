"""Fetches the sources. Scrapy is imported only in the child process that `crawl` starts."""

from crawler.spider.job import CrawlError
from crawler.spider.peers import ClaimKeeper, TurnKeeper
from crawler.spider.process import crawl

__all__ = ["ClaimKeeper", "CrawlError", "TurnKeeper", "crawl"]
