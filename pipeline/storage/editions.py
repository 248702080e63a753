"""The edition of each date."""

import sqlite3
import zlib
from datetime import date
from weakref import WeakValueDictionary

from pipeline.records import Edition
from pipeline.runtime import id_of
from pipeline.storage.database import decoding
from pipeline.storage.notes import Notes

REPLACED, MOST_REPLACED = "replaced editions", 1000


class Editions:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        # By digest. An edition that is in memory anyway is not decoded a second time.
        self._in_use: WeakValueDictionary[str, Edition] = WeakValueDictionary()

    def add(self, edition: Edition) -> None:
        """Keep the edition, in place of any other of its date."""
        day, data = edition.date.isoformat(), edition.to_json()
        digest = id_of(data)
        self._in_use[digest] = edition
        if (before := self.digests().get(edition.date)) == digest:
            return
        if before:
            Notes(self._db).put(REPLACED, " ".join([*self._replaced(), before][-MOST_REPLACED:]))
        with self._db:
            self._db.execute("DELETE FROM editions WHERE date = ?", (day,))
            self._db.execute(
                "INSERT INTO editions VALUES (?, ?, ?)", (day, digest, zlib.compress(data))
            )
            self._db.executemany(
                "INSERT INTO pages VALUES (?, ?)", ((path, day) for path in edition.pages())
            )

    def has_held(self, digest: str) -> bool:
        """Whether an edition with this hash is kept, or was until another took its place."""
        return digest in (*self.digests().values(), *self._replaced())

    def _replaced(self) -> list[str]:
        return (Notes(self._db).get(REPLACED) or "").split()

    def of(self, day: date) -> Edition:
        query = "SELECT digest, edition FROM editions WHERE date = ?"
        digest, data = self._db.execute(query, (day.isoformat(),)).fetchone()
        if (edition := self._in_use.get(digest)) is None:
            with decoding():
                edition = self._in_use[digest] = Edition.from_json(zlib.decompress(data))
        return edition

    def digests(self) -> dict[date, str]:
        """A hash of each edition, oldest first."""
        rows = self._db.execute("SELECT date, digest FROM editions ORDER BY date")
        return {date.fromisoformat(day): digest for day, digest in rows}

    def pages_written_by(self, day: date) -> list[str]:
        """The edition's story and picture pages that no later edition has."""
        rows = self._db.execute(
            "SELECT path FROM pages AS page WHERE date = ?1 AND NOT EXISTS "
            "(SELECT 1 FROM pages WHERE path = page.path AND date > ?1) ORDER BY path",
            (day.isoformat(),),
        )
        return [path for (path,) in rows]

    def last_with(self, path: str, *, besides: date) -> date | None:
        """The newest edition of another date that has this page."""
        query = "SELECT max(date) FROM pages WHERE path = ? AND date != ?"
        (day,) = self._db.execute(query, (path, besides.isoformat())).fetchone()
        return date.fromisoformat(day) if day else None

    def all_pages(self) -> set[str]:
        """The story and picture pages of all the editions."""
        return {path for (path,) in self._db.execute("SELECT path FROM pages")}

    def remove(self, day: date) -> None:
        with self._db:
            self._db.execute("DELETE FROM editions WHERE date = ?", (day.isoformat(),))

    def remove_before(self, day: date) -> None:
        with self._db:
            self._db.execute("DELETE FROM editions WHERE date < ?", (day.isoformat(),))

    def remove_after(self, day: date) -> None:
        with self._db:
            self._db.execute("DELETE FROM editions WHERE date > ?", (day.isoformat(),))
