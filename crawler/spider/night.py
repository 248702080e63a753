"""What all sources of one crawl share."""

from dataclasses import dataclass, field

from crawler.spider.fetcher import Fetcher
from crawler.spider.reader import Reader
from crawler.spider.visits import Diary


@dataclass(frozen=True)
class Night:
    diary: Diary
    fetcher: Fetcher
    reader: Reader
    deadline: float  # On the monotonic clock.
    claimed: set[str] = field(default_factory=set)  # Keys of the pages and pictures taken up.
    articles: set[str] = field(default_factory=set)  # Keys of the pages that gave an article.
