"""Drops the articles, visits and pictures that no kept edition needs."""

import json
import sqlite3
from datetime import datetime, timedelta

from pipeline.records import pictures_among
from pipeline.storage.editions import Editions

# An undated page can stay in a feed for months. Its first sight is kept, so it never looks new.
UNDATED_MEMORY = timedelta(days=400)


class Retention:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def forget(self, since: datetime, kept: timedelta) -> None:
        """`since` is the start of the window that was just published."""
        values = {
            "published": json.dumps(pictures_among(Editions(self._db).all_pages())),
            "since": since.timestamp(),
            "old": (since - kept).timestamp(),
            "ancient": (since - kept - UNDATED_MEMORY).timestamp(),
        }
        with self._db:
            for statement in _STATEMENTS:
                self._db.execute(statement, values)

    def rewind(self, now: datetime) -> None:
        """Forget what a clock that was ahead has stamped. Undated articles count from now."""
        values = {"now": int(now.timestamp()), "day": now.date().toordinal()}
        with self._db:
            self._db.execute("DELETE FROM visits WHERE at > :now", values)
            self._db.execute("UPDATE cache SET used = :day WHERE used > :day", values)
            self._db.execute(
                "UPDATE articles SET seen = :now, time = min(time, :now) WHERE seen > :now", values
            )


_STATEMENTS = (
    """DELETE FROM articles WHERE time < :old
       AND (time < :ancient OR json_extract(article, '$.published') IS NOT NULL)""",
    """UPDATE articles SET article = json_set(article, '$.text', '', '$.pictures', json('[]'))
       WHERE time < :old AND json_extract(article, '$.text') != ''""",
    "DELETE FROM visits WHERE at < :old",
    """DELETE FROM pictures
       WHERE id NOT IN (SELECT value FROM json_each(:published))
       AND id NOT IN (
           SELECT picture FROM articles, json_each(article, '$.pictures') AS shown
           JOIN picture_addresses ON url = json_extract(shown.value, '$.url')
           WHERE time >= :since
       )""",
)
