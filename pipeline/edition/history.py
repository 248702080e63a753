"""Loads the editions that bear on tonight's."""

from dataclasses import replace
from datetime import timedelta

from pipeline.records import Edition, History, Window
from pipeline.storage import Editions

# How long after its last report a story can still be followed by another.
MEMORY = timedelta(days=14)


def history_of(editions: Editions, window: Window, keep_days: int) -> History:
    days = list(editions.digests())
    # A day's margin, since dates are the owner's and the window's ends are in UTC.
    reach = window.until - window.since + timedelta(days=1)
    earlier, article_ids = [], set[str]()
    for edition in (
        editions.of(d) for d in days if window.since.date() - MEMORY <= d < window.date
    ):
        article_ids.update(article.id for article in edition.listings())
        earlier.append(_stories_only(edition))
    return History(
        tuple(earlier),
        _stories_only(editions.of(window.date)) if window.date in days else None,
        tuple(
            _stories_only(editions.of(d)) for d in days if window.date < d <= window.date + reach
        ),
        window.date - timedelta(days=keep_days),
        article_ids,
    )


def _stories_only(edition: Edition) -> Edition:
    """Two weeks of lone articles would take more memory than tonight's texts."""
    return replace(edition, others=(), pictures=(), following=())
