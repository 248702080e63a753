"""Small facts that must outlast a run, such as who has been mailed. Unlike the cache, they stay."""

import sqlite3


class Notes:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def get(self, key: str) -> str | None:
        row = self._db.execute("SELECT value FROM notes WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def put(self, key: str, value: str) -> None:
        with self._db:
            self._db.execute("REPLACE INTO notes VALUES (?, ?)", (key, value))
