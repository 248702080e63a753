"""What all sources of one crawl share."""

from dataclasses import dataclass

from crawler.spider.fetcher import Fetcher
from crawler.spider.parser import ParserThread
from crawler.spider.peers import Claims
from crawler.spider.visits import VisitLog


@dataclass(frozen=True)
class CrawlContext:
    visit_log: VisitLog
    fetcher: Fetcher
    parser: ParserThread
    deadline: float  # On the monotonic clock.
    claims: Claims
