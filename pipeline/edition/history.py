"""Loads the editions that bear on tonight's."""

from datetime import timedelta

from pipeline.records import History, Window
from pipeline.storage import Editions

# How long after its last report a story can still be followed by another.
MEMORY = timedelta(days=14)


def history_of(editions: Editions, window: Window, keep_days: int) -> History:
    days = list(editions.digests())
    # A day's margin, since dates are the owner's and the window's ends are in UTC.
    reach = window.until - window.since + timedelta(days=1)
    return History(
        tuple(editions.of(d) for d in days if window.since.date() - MEMORY <= d < window.date),
        editions.of(window.date) if window.date in days else None,
        tuple(editions.of(d) for d in days if window.date < d <= window.date + reach),
        window.date - timedelta(days=keep_days),
    )
