"""Results of costly work, by a hash of all that they depend on. Losing one costs only time."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from typing import Any

from pipeline.storage.database import connect

SPARE_DAYS = 1
CHECKSUM_BYTES = 4


class Cache:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._used: set[bytes] = set()

    def get(self, keys: Iterable[bytes]) -> dict[bytes, bytes]:
        found = {}
        for key in keys:
            row = self._db.execute("SELECT value FROM cache WHERE key = ?", (key,)).fetchone()
            if row and row[0] == _sealed(value := row[0][:-CHECKSUM_BYTES]):
                found[key] = value
        self._used.update(found)
        return found

    def put(self, values: dict[bytes, bytes]) -> None:
        with self._db:
            self._db.executemany(
                "REPLACE INTO cache VALUES (?, 0, ?)",
                ((key, _sealed(value)) for key, value in values.items()),
            )
        self._used.update(values)

    def remembered(self, key: bytes, make: Callable[[], object]) -> Any:
        """What `make` gives, by way of JSON."""
        if (found := self.get([key]).get(key)) is None:
            self.put({key: (found := json.dumps(make()).encode())})
        return json.loads(found)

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


@contextmanager
def temporary_cache() -> Iterator[Cache]:
    """Given no file name, SQLite spills to disk as the data grows and deletes it at the end."""
    with closing(connect("")) as db:
        yield Cache(db)


def _sealed(value: bytes) -> bytes:
    """With a checksum, so that a damaged value is computed again."""
    return value + zlib.crc32(value).to_bytes(CHECKSUM_BYTES)
