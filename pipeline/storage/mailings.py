"""Who is owed which edition by mail, so that each gets it once."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Mailing:
    date: date
    form: str  # "page" or "epub".
    recipient: str


class Mailings:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def owe(self, mailings: Iterable[Mailing]) -> None:
        """Those that were sent stay sent."""
        self._write("INSERT OR IGNORE INTO mailings VALUES (?, ?, ?, 0)", mailings)

    def mark_sent(self, mailings: Iterable[Mailing]) -> None:
        self._write("REPLACE INTO mailings VALUES (?, ?, ?, 1)", mailings)

    def owed(self) -> list[Mailing]:
        query = "SELECT date, form, recipient FROM mailings WHERE NOT sent ORDER BY date"
        return [Mailing(date.fromisoformat(day), *rest) for day, *rest in self._db.execute(query)]

    def forget_before(self, day: date) -> None:
        with self._db:
            self._db.execute("DELETE FROM mailings WHERE date < ?", (day.isoformat(),))

    def forget(self, day: date) -> None:
        with self._db:
            self._db.execute("DELETE FROM mailings WHERE date = ?", (day.isoformat(),))

    def _write(self, statement: str, mailings: Iterable[Mailing]) -> None:
        with self._db:
            rows = ((m.date.isoformat(), m.form, m.recipient) for m in mailings)
            self._db.executemany(statement, rows)
