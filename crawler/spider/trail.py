"""Finds articles by following links from a home page, the likeliest first."""

import asyncio
import heapq
import re
from itertools import count
from urllib.parse import urlsplit

from crawler.addresses import url_key
from crawler.listings.recency import looks_old
from crawler.records import Entry
from crawler.spider.harvest import Harvest
from crawler.spider.ledger import Errand

MAX_INDEX_PAGES = 30
ARTICLE_SIGNS = 2


def section_of(url: str) -> str:
    """The folder that a source's address chooses: `/world/`, or `/` for the whole site."""
    return re.sub(r"/[^/]*\.\w+$", "", urlsplit(url).path).rstrip("/") + "/"


async def follow_links(harvest: Harvest, home: str, links: dict[str, int]) -> None:
    settings, tally, section = harvest.settings, harvest.tally, section_of(harvest.source.url)
    queue: list[tuple[bool, int, int, int, str]] = []
    seen, order, index_pages = {url_key(home)}, count(), 0

    def is_outside(url: str) -> bool:
        return not f"{urlsplit(url).path}/".startswith(section)

    def enqueue(found: dict[str, int], depth: int) -> None:
        for url, signs in found.items() if depth <= settings.depth else ():
            if (key := url_key(url)) not in seen:
                seen.add(key)
                is_last = looks_old(url, settings) or (not signs and is_outside(url))
                heapq.heappush(queue, (is_last, depth - signs, depth, next(order), url))

    enqueue(links, 1)
    while queue and not harvest.is_full:
        _, cost, depth, _, url = heapq.heappop(queue)
        signs = depth - cost
        # A section that has articles of its own is not left for the rest of the site.
        is_astray = is_outside(url) and bool(tally.kept or tally.known)
        errand = Errand(Entry(url), expected=signs >= ARTICLE_SIGNS)
        if (is_astray and not signs) or (index_pages >= MAX_INDEX_PAGES and not errand.expected):
            continue
        await harvest.take(errand)
        index_pages += bool(errand.links)
        if not is_astray:
            enqueue(errand.links, depth + 1)
        await asyncio.sleep(0)  # A long run of known pages must not hold up other sources.
