"""Fetches the sources. Scrapy is imported only in the child process that `crawl` starts."""

from crawler.spider.claims import ClaimKeeper
from crawler.spider.job import CrawlError
from crawler.spider.process import crawl
from crawler.spider.turns import TurnKeeper

__all__ = ["ClaimKeeper", "CrawlError", "TurnKeeper", "crawl"]
