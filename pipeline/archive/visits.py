"""The addresses that crawls have fetched."""

import json
import sqlite3
from datetime import UTC, datetime

from crawler import Visit


class Visits:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, visit: Visit) -> None:
        with self._db:
            self._db.execute(
                "REPLACE INTO visits VALUES (?, ?, ?)",
                (visit.url, int(visit.at.timestamp()), json.dumps(dict(visit.notes))),
            )

    def at(self, url: str) -> Visit | None:
        row = self._db.execute("SELECT at, notes FROM visits WHERE url = ?", (url,)).fetchone()
        return Visit(url, datetime.fromtimestamp(row[0], UTC), json.loads(row[1])) if row else None
