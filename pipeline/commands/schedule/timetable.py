"""When nights are due."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from apscheduler.triggers.base import BaseTrigger


class Timetable(BaseTrigger):
    """Each local time once on each local date, whatever the clocks do.

    A time that occurs twice in autumn is its first occurrence. One that the clocks skip in
    spring comes as much later as they jumped. APScheduler's cron trigger would run the first twice.
    """

    def __init__(self, times: Sequence[time], zone: ZoneInfo) -> None:
        self.times = times
        self.zone = zone

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return self.after(previous_fire_time or now)

    def after(self, moment: datetime) -> datetime:
        return min(due for due in self._around(moment) if due > moment)

    def latest(self, moment: datetime) -> datetime:
        return max(due for due in self._around(moment) if due <= moment)

    def _around(self, moment: datetime) -> Iterator[datetime]:
        today = moment.astimezone(self.zone).date()
        for days in range(-2, 3):
            for clock in self.times:
                # In UTC, because Python compares times of one zone by the clock on the wall.
                yield datetime.combine(today + timedelta(days), clock, self.zone).astimezone(UTC)
