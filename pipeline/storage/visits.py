"""What crawls have noted down for later ones."""

import json
import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime

from crawler.records import Visit


class Visits:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, visit: Visit) -> None:
        with self._db:
            self.write([visit])

    def write(self, visits: Iterable[Visit]) -> None:
        """As part of the caller's transaction."""
        self._db.executemany(
            "REPLACE INTO visits VALUES (?, ?, ?)",
            ((v.key, int(v.at.timestamp()), json.dumps(dict(v.notes))) for v in visits),
        )

    def at(self, key: str) -> Visit | None:
        row = self._db.execute("SELECT at, notes FROM visits WHERE key = ?", (key,)).fetchone()
        return Visit(key, datetime.fromtimestamp(row[0], UTC), json.loads(row[1])) if row else None

    def keys_after(self, prefix: str) -> list[str]:
        """The rest of each key that begins so."""
        query = "SELECT key FROM visits WHERE key >= ?1 AND key < ?1 || char(1114111)"
        return [key.removeprefix(prefix) for (key,) in self._db.execute(query, (prefix,))]
