"""From the web or saved files to articles with their captioned pictures."""

from crawler.extraction import extract
from crawler.listings import FeedError, read_feed
from crawler.records import Article, Entry, Page, Picture

__all__ = ["Article", "Entry", "FeedError", "Page", "Picture", "extract", "read_feed"]
