"""The archive as the crawler sees it."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from crawler import Picture
from crawler.records import Visit
from pipeline.storage.articles import Articles
from pipeline.storage.database import connect
from pipeline.storage.pictures import Pictures
from pipeline.storage.visits import Visits


@dataclass(frozen=True)
class ArchiveMemory:
    """Implements `crawler.Memory`. It connects at first use, which is in the crawl's process."""

    path: Path

    def visit(self, key: str) -> Visit | None:
        return Visits(self._db).at(key)

    def pictures_of(self, url: str, since: datetime) -> tuple[Picture, ...]:
        article = Articles(self._db).at(url, since)
        return article.pictures if article else ()

    def has_picture(self, url: str) -> bool:
        return Pictures(self._db).at(url) is not None

    @cached_property
    def _db(self) -> sqlite3.Connection:
        return connect(self.path)
