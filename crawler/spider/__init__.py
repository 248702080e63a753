"""The part that runs on Scrapy, in the crawl's own process."""
