"""Gives each use of a picture a page of its own, which a later use does not take over."""

from datetime import date
from functools import cache

from pipeline.records import picture_page_path, reused_picture_path
from pipeline.storage import Editions


class PhotoPages:
    """The first article to show a file has its plain address, for as long as that is kept."""

    def __init__(self, editions: Editions, day: date) -> None:
        self._editions, self._day = editions, day
        self._holders: dict[str, str] = {}
        self._holders_on = cache(self._read_holders)

    def of(self, file: str, article: str) -> str:
        plain, reused = picture_page_path(file), reused_picture_path(file, article)
        if self._editions.last_with(reused, besides=self._day):
            return reused
        if day := self._editions.last_with(plain, besides=self._day):
            self._holders[plain] = self._holders_on(day)[plain]
        return plain if self._holders.setdefault(plain, article) == article else reused

    def _read_holders(self, day: date) -> dict[str, str]:
        return {photo.page: photo.article.id for photo in self._editions.of(day).pictures}
