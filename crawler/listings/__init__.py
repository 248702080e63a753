"""From feeds, sitemaps and index pages to the addresses of articles. Nothing here fetches."""

from crawler.listings import recency
from crawler.listings.errors import FeedError, NotAFeedError
from crawler.listings.formats import MAX_SITEMAP_BYTES, open_listing, read_feed
from crawler.listings.links import feed_links, page_links
from crawler.listings.opml import read_opml, write_opml

__all__ = [
    "MAX_SITEMAP_BYTES",
    "FeedError",
    "NotAFeedError",
    "feed_links",
    "open_listing",
    "page_links",
    "read_feed",
    "read_opml",
    "recency",
    "write_opml",
]
