"""From the web or saved files to articles with their captioned pictures.

Scrapy is slow to import, so it loads when it is first used.
"""

from crawler.addresses import clean_url, publisher_of, url_key
from crawler.copies import PictureError, copy_picture
from crawler.extraction.page import extract
from crawler.listings.errors import FeedError
from crawler.listings.formats import read_feed
from crawler.process import CrawlError, crawl
from crawler.records import (
    Article,
    CrawlSettings,
    Entry,
    Fetched,
    Memory,
    Page,
    Picture,
    PictureFile,
    Source,
    SourceReport,
    Visit,
    Withdrawal,
)
from crawler.warc import read_warc

__all__ = [
    "Article",
    "CrawlError",
    "CrawlSettings",
    "Entry",
    "FeedError",
    "Fetched",
    "Memory",
    "Page",
    "Picture",
    "PictureError",
    "PictureFile",
    "Source",
    "SourceReport",
    "Visit",
    "Withdrawal",
    "clean_url",
    "copy_picture",
    "crawl",
    "extract",
    "publisher_of",
    "read_feed",
    "read_warc",
    "url_key",
]
