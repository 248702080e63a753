"""Keeps a wrong clock from costing any edition."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import pairwise
from statistics import fmean

from pipeline.records import Edition

# A longer time between two editions may be real, or may be a clock that leapt.
LONG_PAUSE = timedelta(days=7)
DAY = timedelta(days=1)
# Feeds date a few of their entries in the future.
FALSELY_DATED = 0.1


def oldest_kept(days: Iterable[date], tonight: date, today: date, keep_days: int) -> date:
    """The first date that retention keeps. A long pause counts as one day."""
    oldest = tonight - timedelta(days=keep_days)
    if today - tonight > LONG_PAUSE:
        return oldest  # Old news is being read in: its date did not come from the clock.
    for later, earlier in pairwise(sorted({tonight, *(d for d in days if d < tonight)})[::-1]):
        if later > oldest and later - earlier > LONG_PAUSE:
            oldest -= later - earlier - DAY
    return oldest


def idle_days(edition: Edition) -> timedelta:
    """The days without news before its date, which may be those of a clock that is fast."""
    dates = [each.published.date() for each in edition.listings() if each.published]
    idle = edition.date - max(dates, default=edition.date) - DAY
    return idle if DAY <= idle <= LONG_PAUSE else timedelta()


def has_news_after(edition: Edition, now: datetime, least: float = FALSELY_DATED) -> bool | None:
    """Publishers' dates tell whose clock is wrong, if the edition is from after `now`.

    None if it has no dated article that was new in it.
    """
    times = [each.published for each in edition.listings() if each.new and each.published]
    return fmean(time > now for time in times) > least if times else None
