"""The archive as the crawler sees it."""

import sqlite3
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from crawler import Picture, Visit
from pipeline.archive.articles import Articles
from pipeline.archive.database import connect
from pipeline.archive.pictures import Pictures
from pipeline.archive.visits import Visits


@dataclass(frozen=True)
class ArchiveMemory:
    """Implements `crawler.Memory`. It connects at first use, which is in the crawl's process."""

    path: Path

    def visit(self, url: str) -> Visit | None:
        return Visits(self._db).at(url)

    def missing_pictures(self, url: str) -> list[Picture]:
        article = Articles(self._db).at(url)
        files = Pictures(self._db)
        return [p for p in article.pictures if not files.at(p.url)] if article else []

    @cached_property
    def _db(self) -> sqlite3.Connection:
        return connect(self.path)
