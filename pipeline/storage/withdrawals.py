"""Articles that their publishers took down, and that kept editions may still show."""

import sqlite3
from collections.abc import Iterable

from crawler.addresses import url_key


class Withdrawals:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, url: str) -> None:
        """Delete the article at this address, and note its id. One that has moved on stays."""
        row = self._db.execute(
            "SELECT id, json_extract(articles.article, '$.url') FROM articles "
            "JOIN addresses ON addresses.article = id WHERE key = ?",
            (url_key(url),),
        ).fetchone()
        if row and url_key(row[1]) == url_key(url):
            self.add_ids(row[:1])

    def add_ids(self, ids: Iterable[str]) -> None:
        with self._db:
            for each in ids:
                self._db.execute("INSERT OR IGNORE INTO withdrawn VALUES (?)", (each,))
                self._db.execute("DELETE FROM articles WHERE id = ?", (each,))

    def pending(self) -> set[str]:
        return {article for (article,) in self._db.execute("SELECT article FROM withdrawn")}

    def clear(self) -> None:
        with self._db:
            self._db.execute("DELETE FROM withdrawn")
