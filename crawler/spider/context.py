"""What all sources of one crawl share."""

from dataclasses import dataclass, field

from crawler.spider.fetcher import Fetcher
from crawler.spider.parser import ParserThread
from crawler.spider.visits import VisitLog


@dataclass(frozen=True)
class CrawlContext:
    visit_log: VisitLog
    fetcher: Fetcher
    parser: ParserThread
    deadline: float  # On the monotonic clock.
    claimed: set[str] = field(default_factory=set)  # Keys of the pages and pictures taken up.
    articles: set[str] = field(default_factory=set)  # Keys of the pages that gave an article.
