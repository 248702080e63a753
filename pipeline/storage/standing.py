"""Finds standing pictures: a logo or a stock photo that an outlet puts on article after article."""

import sqlite3
from collections import defaultdict
from datetime import datetime, timedelta

LOOKBACK = timedelta(days=14)
# On this many articles of one outlet. A news photo is reused for a follow-up or two, and then
# often under another caption.
WITHOUT_CAPTION, WITH_ONE_CAPTION = 3, 5

PictureKey = tuple[str, str, str | None]  # An outlet, a picture's address and its caption.


def standing_pictures(db: sqlite3.Connection, since: datetime, until: datetime) -> set[PictureKey]:
    """Those of a window and the days before it. One file at several addresses is one picture."""
    rows = db.execute(
        "SELECT source, url, caption, shown.article, picture FROM articles "
        "JOIN shown ON shown.article = id LEFT JOIN picture_addresses USING (url) "
        "WHERE time BETWEEN ? AND ?",
        ((since - LOOKBACK).timestamp(), until.timestamp()),
    )
    groups: dict[PictureKey, list[tuple[str, str]]] = defaultdict(list)
    for source, url, caption, article, file in rows:
        groups[source, file or url, caption].append((article, url))
    return {
        (source, url, caption)
        for (source, _, caption), uses in groups.items()
        if len(dict(uses)) >= (WITH_ONE_CAPTION if caption else WITHOUT_CAPTION)
        for _, url in uses
    }
