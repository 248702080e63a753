"""The local copies of pictures, each kept once however many addresses it has."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

from crawler.records import PictureFile
from pipeline.runtime import id_of


@dataclass(frozen=True)
class StoredPicture:
    id: str
    fingerprint: str
    width: int
    height: int


class Pictures:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, file: PictureFile) -> None:
        picture_id = id_of(file.jpeg)
        with self._db:
            self._db.execute(
                "INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?, ?)",
                (picture_id, file.fingerprint, file.width, file.height, file.jpeg),
            )
            self._db.execute("REPLACE INTO picture_addresses VALUES (?, ?)", (file.url, picture_id))

    def at(self, url: str) -> StoredPicture | None:
        row = self._db.execute(
            "SELECT id, fingerprint, width, height FROM pictures "
            "JOIN picture_addresses ON picture = id WHERE url = ?",
            (url,),
        ).fetchone()
        return StoredPicture(*row) if row else None

    def size_of(self, ids: Sequence[str]) -> float:
        """In bytes."""
        query = (
            "SELECT total(length(jpeg)) FROM pictures WHERE id IN (SELECT value FROM json_each(?))"
        )
        return self._db.execute(query, (json.dumps(ids),)).fetchone()[0]

    def jpeg(self, picture_id: str) -> bytes:
        """Empty if its edition was read back from a site that only linked to it."""
        row = self._db.execute("SELECT jpeg FROM pictures WHERE id = ?", (picture_id,)).fetchone()
        return row[0] if row else b""
