"""Fetches one source's pictures, within its budget."""

from collections.abc import Iterable
from functools import partial
from time import monotonic

from w3lib.url import safe_url_string

from crawler.addresses import site_of
from crawler.extraction import MAX_PICTURE_BYTES, PictureError, copy_picture
from crawler.records import Picture
from crawler.spider.context import CrawlContext
from crawler.spider.failures import FetchError, OutOfBoundsError
from crawler.spider.fetcher import Requester
from crawler.spider.headers import robot_rules
from crawler.spider.stats import SourceStats

PICTURES_PER_ARTICLE = 4
# A source's budget is this many for each article allowed, plus PICTURES_PER_ARTICLE.
AVERAGE_PICTURES = 2
ACCEPT = "image/jpeg,image/webp,image/png,image/*;q=0.5"


class PictureCollector:
    def __init__(self, context: CrawlContext, requester: Requester, stats: SourceStats) -> None:
        self._context, self._requester, self._stats = context, requester, stats
        self._wanted: list[tuple[int, str, str]] = []  # A picture's rank, address and article.
        articles = context.visit_log.settings.articles_per_source
        self._budget = AVERAGE_PICTURES * articles + PICTURES_PER_ARTICLE
        # A slow host of pictures may take only so much of the time that the articles need.
        self._eager_until = monotonic() + (requester.deadline - monotonic()) / 4

    async def want(self, pictures: Iterable[Picture], article_url: str) -> None:
        if not self._context.visit_log.settings.pictures:
            return
        for rank, picture in enumerate(pictures):
            # A picture on another host is fetched now, during the delay for the article's host.
            is_elsewhere = site_of(picture.url) != site_of(article_url)
            if rank == 0 and is_elsewhere and monotonic() < self._eager_until:
                await self._take(picture.url, article_url)
            else:
                self._wanted.append((rank, picture.url, article_url))

    async def take_all(self) -> None:
        """Every article's first picture comes before any second one, in case time runs out."""
        for _, url, article_url in sorted(self._wanted, key=lambda wanted: wanted[0]):
            await self._take(url, article_url)

    async def _take(self, url: str, article_url: str) -> None:
        visit_log, key = self._context.visit_log, f"picture {url}"
        if visit_log.recall(key) or visit_log.memory.has_picture(url):
            return
        if not self._context.claims.take([key], self._requester.url):
            return
        try:
            await self._fetch(url, article_url)
        except PictureError as error:
            self._stats.refused[str(error)] += 1
            visit_log.note(key, {"refused": str(error)})
        except FetchError as error:
            self._stats.refused[f"picture: {error}"] += 1
            self._stats.complete &= not error.passing
            if not (error.passing or isinstance(error, OutOfBoundsError)):
                visit_log.note(key, {"refused": str(error)})

    async def _fetch(self, url: str, article_url: str) -> None:
        if self._budget <= 0:
            raise PictureError("picture over the source's budget")
        self._budget -= 1
        headers = {"Accept": ACCEPT}
        if not self._context.visit_log.settings.linked_pictures:
            # Its query may have a subscriber's key.
            headers["Referer"] = safe_url_string(article_url).partition("?")[0]
        response = (
            await self._context.fetcher.get(url, self._requester, MAX_PICTURE_BYTES, headers)
        ).response
        if robot_rules(response) & {"noindex", "noimageindex"}:
            raise PictureError("picture marked noindex")
        copy = await self._context.parser.read(url, partial(copy_picture, url, response.body))
        self._context.visit_log.emit(copy)
        self._stats.pictures += 1
