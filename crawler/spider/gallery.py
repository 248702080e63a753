"""Fetches one source's pictures, within its budget."""

from collections.abc import Iterable
from functools import partial
from time import monotonic

from w3lib.url import safe_url_string

from crawler.addresses import site_of
from crawler.copies import MAX_BYTES, PictureError, copy_picture
from crawler.records import Picture
from crawler.spider.failures import FetchError, OutOfBoundsError, robot_rules
from crawler.spider.fetcher import Caller
from crawler.spider.night import Night
from crawler.spider.tally import Tally

PICTURES_PER_ARTICLE = 4
# A source's budget is this many for each article of its budget, and one article's worth.
AVERAGE_PICTURES = 2
ACCEPT = "image/jpeg,image/webp,image/png,image/*;q=0.5"


class Gallery:
    def __init__(self, night: Night, caller: Caller, tally: Tally) -> None:
        self._night, self._caller, self._tally = night, caller, tally
        self._wanted: list[tuple[int, str, str]] = []  # A picture's rank, address and article.
        articles = night.diary.settings.articles_per_source
        self._budget = AVERAGE_PICTURES * articles + PICTURES_PER_ARTICLE
        # A slow host of pictures may take only so much of the time that the articles need.
        self._at_leisure_until = monotonic() + (caller.deadline - monotonic()) / 4

    async def want(self, pictures: Iterable[Picture], article_url: str) -> None:
        if not self._night.diary.settings.pictures:
            return
        for rank, picture in enumerate(pictures):
            # On another host, a picture comes while the article's host has its pause anyway.
            is_elsewhere = site_of(picture.url) != site_of(article_url)
            if rank == 0 and is_elsewhere and monotonic() < self._at_leisure_until:
                await self._take(picture.url, article_url)
            else:
                self._wanted.append((rank, picture.url, article_url))

    async def take_all(self) -> None:
        """Every article's first picture comes before any second one, in case time runs out."""
        for _, url, article_url in sorted(self._wanted, key=lambda wanted: wanted[0]):
            await self._take(url, article_url)

    async def _take(self, url: str, article_url: str) -> None:
        diary, key = self._night.diary, f"picture {url}"
        if key in self._night.claimed or diary.recall(key) or diary.memory.has_picture(url):
            return
        self._night.claimed.add(key)
        try:
            await self._fetch(url, article_url)
        except PictureError as error:
            self._tally.refused[str(error)] += 1
            diary.note(key, {"refused": str(error)})
        except FetchError as error:
            self._tally.refused[f"picture: {error}"] += 1
            self._tally.complete &= not error.passing
            if not (error.passing or isinstance(error, OutOfBoundsError)):
                diary.note(key, {"refused": str(error)})

    async def _fetch(self, url: str, article_url: str) -> None:
        if self._budget <= 0:
            raise PictureError("picture over the source's budget")
        self._budget -= 1
        headers = {"Referer": safe_url_string(article_url), "Accept": ACCEPT}
        response = (await self._night.fetcher.get(url, self._caller, MAX_BYTES, headers)).response
        if robot_rules(response) & {"noindex", "noimageindex"}:
            raise PictureError("picture marked noindex")
        copy = await self._night.reader.read(url, partial(copy_picture, url, response.body))
        self._night.diary.emit(copy)
        self._tally.pictures += 1
