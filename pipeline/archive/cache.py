"""Results of costly work, by a hash of all that they depend on. Losing one costs only time."""

import sqlite3
from collections.abc import Iterable
from datetime import date

SPARE_DAYS = 1


class Cache:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._used: set[bytes] = set()

    def get(self, keys: Iterable[bytes]) -> dict[bytes, bytes]:
        found = {}
        for key in keys:
            if row := self._db.execute("SELECT value FROM cache WHERE key = ?", (key,)).fetchone():
                found[key] = row[0]
        self._used.update(found)
        return found

    def put(self, values: dict[bytes, bytes]) -> None:
        with self._db:
            self._db.executemany("REPLACE INTO cache VALUES (?, 0, ?)", values.items())
        self._used.update(values)

    def sweep(self, day: date) -> None:
        """Note what this day's edition used, and drop what the latest editions did not."""
        today = day.toordinal()
        with self._db:
            self._db.executemany(
                "UPDATE cache SET used = ?1 WHERE key = ?2 AND used < ?1",
                ((today, key) for key in self._used),
            )
            self._db.execute("DELETE FROM cache WHERE used < ?", (today - SPARE_DAYS,))
        self._used.clear()
