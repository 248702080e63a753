"""What is learnt of a source from night to night: its time zone, and when it last had news."""

from collections import Counter
from datetime import datetime, timedelta, timezone

from crawler.dates import has_time, has_zone
from crawler.listings import recency
from crawler.records import SOURCE_VISIT, Entry, Source
from crawler.spider.visits import VisitLog

ZONE_STEP = 15  # In minutes.
ZONE_SLACK = timedelta(minutes=3)


class SourceHabits:
    def __init__(self, source: Source, visit_log: VisitLog) -> None:
        self._key, self._visit_log = SOURCE_VISIT + source.url, visit_log
        self._now, notes = visit_log.settings.now, visit_log.notes(self._key)
        self.last_news = datetime.fromisoformat(notes["news"]) if notes else self._now
        self._earlier = int(notes.get("offset", 0))
        self._offsets: Counter[int] = Counter()  # In minutes east of UTC.

    def see(self, time: datetime | None) -> None:
        """A time in UTC says nothing of where its site is."""
        if time and (offset := time.utcoffset()):
            self._offsets[offset // timedelta(minutes=1)] += 1

    def published(self, on_page: datetime | None, entry: Entry) -> datetime | None:
        """The page's time, unless it lacks the hour or the zone and the listing knows better."""
        latest = self._now + recency.CLOCK_SLACK
        stated, listed = (d if d and d <= latest else None for d in (on_page, entry.published))
        self.see(stated)
        if stated and listed and not has_time(stated):
            only_an_update = listed == entry.updated and abs(listed - stated) > timedelta(days=2)
            return stated if only_an_update else listed
        if stated and listed and not has_zone(stated) and has_zone(listed) and has_time(listed):
            minutes = round((stated - listed) / timedelta(minutes=ZONE_STEP)) * ZONE_STEP
            if abs(stated - listed) <= recency.CLOCK_SLACK:
                if abs(stated - listed - timedelta(minutes=minutes)) <= ZONE_SLACK:
                    self._offsets[minutes] += 1
                return listed
        time = stated or listed
        if time and has_time(time) and not has_zone(time):
            return min(time.replace(tzinfo=timezone(timedelta(minutes=self._offset))), self._now)
        return time

    def note(self, *, has_news: bool) -> None:
        news = self._now if has_news else self.last_news
        self._visit_log.note(self._key, {"news": news.isoformat(), "offset": str(self._offset)})

    @property
    def _offset(self) -> int:
        return max(self._offsets, key=self._offsets.__getitem__, default=self._earlier)
