"""Keeps a wrong clock from costing any edition."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import pairwise

# A longer time between two editions may be real, or may be a clock that leapt.
LONG_PAUSE = timedelta(days=7)
DAY = timedelta(days=1)


def oldest_kept(days: Iterable[date], tonight: date, today: date, keep_days: int) -> date:
    """The first date that retention keeps. A long pause counts as one day."""
    oldest = tonight - timedelta(days=keep_days)
    if today - tonight > LONG_PAUSE:
        return oldest  # Old news is being read in: its date did not come from the clock.
    for later, earlier in pairwise(sorted({tonight, *(d for d in days if d < tonight)})[::-1]):
        if later > oldest and later - earlier > LONG_PAUSE:
            oldest -= later - earlier - DAY
    return oldest


def ahead_of(days: Iterable[date], today: date) -> list[date]:
    """A day's margin allows for a change of time zone."""
    return sorted(day for day in days if day > today + DAY)


def made_by_a_leap(days: Iterable[date], today: date) -> list[date]:
    """The future dates, if they are a few strays beyond a long pause.

    If they are most of the archive, it is more likely tonight's clock that is behind.
    """
    ahead = ahead_of(days := set(days), today)
    rest = days.difference(ahead)
    return ahead if 0 < len(ahead) <= len(rest) and ahead[0] - max(rest) > LONG_PAUSE else []
