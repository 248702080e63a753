"""Articles that their publishers took down, and that kept editions may still show."""

import sqlite3

from crawler.addresses import url_key


class Withdrawals:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, url: str) -> None:
        """Delete the article at this address, and note its id."""
        with self._db:
            self._db.execute(
                "INSERT OR IGNORE INTO withdrawn SELECT article FROM addresses WHERE key = ?",
                (url_key(url),),
            )
            self._db.execute(
                "DELETE FROM articles WHERE id = (SELECT article FROM addresses WHERE key = ?)",
                (url_key(url),),
            )

    def pending(self) -> set[str]:
        return {article for (article,) in self._db.execute("SELECT article FROM withdrawn")}

    def clear(self) -> None:
        with self._db:
            self._db.execute("DELETE FROM withdrawn")
