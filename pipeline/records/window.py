"""The span of time that an edition covers."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pipeline.runtime import UsageError

EARLIEST_DAY = date(1900, 1, 1)
# Publishers' clocks and time zones are often a few hours out. Beyond that a date is false.
CLOCK_ERROR = timedelta(hours=14)


@dataclass(frozen=True)
class Window:
    """Both ends belong to it."""

    date: date
    since: datetime
    until: datetime


def window_for(day: date | None, hours: int, zone: ZoneInfo, now: datetime) -> Window:
    """The hours that end now, or at the end of an earlier day in the owner's time zone."""
    today = now.astimezone(zone).date()
    day = day or today
    if not EARLIEST_DAY <= day <= today:
        raise UsageError(f"--date {day} must lie between {EARLIEST_DAY} and today, {today}.")
    midnight = datetime.combine(day + timedelta(days=1), time(), zone).astimezone(UTC)
    if day == today:
        until = now.astimezone(UTC).replace(microsecond=0)
        return Window(day, until - timedelta(hours=hours), until)
    return Window(day, midnight - timedelta(hours=hours), midnight - timedelta(seconds=1))


def credible(published: datetime | None, now: datetime) -> datetime | None:
    """The time of publication, unless it cannot be true."""
    if published and published.date() >= EARLIEST_DAY and published <= now + CLOCK_ERROR:
        return published
    return None
