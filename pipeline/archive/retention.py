"""Drops the articles, visits and pictures that no kept edition needs."""

import sqlite3
from datetime import datetime, timedelta

# An undated page can stay in a feed for months. Its first sight is kept, so it never looks new.
UNDATED_MEMORY = timedelta(days=400)


class Retention:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def forget(self, since: datetime, kept: timedelta) -> None:
        """`since` is the start of the window that was just published."""
        times = {
            "since": since.timestamp(),
            "old": (since - kept).timestamp(),
            "ancient": (since - kept - UNDATED_MEMORY).timestamp(),
        }
        with self._db:
            for statement in _STATEMENTS:
                self._db.execute(statement, times)


_STATEMENTS = (
    """DELETE FROM articles WHERE time < :old
       AND (time < :ancient OR json_extract(article, '$.published') IS NOT NULL)""",
    """UPDATE articles SET article = json_set(article, '$.text', '', '$.pictures', json('[]'))
       WHERE time < :old AND json_extract(article, '$.text') != ''""",
    "DELETE FROM visits WHERE at < :old",
    """DELETE FROM pictures
       WHERE 'pictures/' || id || '/index.html' NOT IN (SELECT path FROM pages)
       AND id NOT IN (
           SELECT picture FROM articles, json_each(article, '$.pictures') AS shown
           JOIN picture_addresses ON url = json_extract(shown.value, '$.url')
           WHERE time >= :since
       )""",
)
