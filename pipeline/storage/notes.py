"""Small facts that must outlast a run. Unlike the cache, they stay."""

import json
import sqlite3

SOURCES = "sources"


class Notes:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def get(self, key: str) -> str | None:
        row = self._db.execute("SELECT value FROM notes WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def put(self, key: str, value: str) -> None:
        with self._db:
            self._db.execute("REPLACE INTO notes VALUES (?, ?)", (key, value))

    def source_number(self, key: str) -> str:
        """Sources are numbered as they are first met. A number is its own."""
        known: list[str] = json.loads(self.get(SOURCES) or "[]")
        if key.startswith("#"):
            return key
        if key not in known:
            self.put(SOURCES, json.dumps(known := [*known, key]))
        return f"#{known.index(key) + 1}"
