"""Dates and times as the paper's language writes them, in the paper's time zone."""

from datetime import date, datetime
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_interval, format_skeleton, get_timezone_name

from pipeline.records import Story
from pipeline.site.phrases import locale_of

TIMES_REMEMBERED = 4096


class Dates:
    """English has a house style of its own. Other languages have CLDR's."""

    def __init__(self, language: str, zone: ZoneInfo) -> None:
        self.zone = zone
        self._locale = locale_of(language)
        self._is_english = self._locale.language == "en"
        self.short_date = cache(self._short_date)
        self.clock = lru_cache(TIMES_REMEMBERED)(self._clock)

    def long_date(self, day: date) -> str:
        if self._is_english:
            return f"{day:%A}, {day.day} {day:%B %Y}"
        return format_date(day, "full", self._locale)

    def _short_date(self, day: date) -> str:
        if self._is_english:
            return f"{day.day} {day:%b}"
        return format_skeleton("MMMd", day, locale=self._locale)

    def _clock(self, time: datetime) -> str:
        return f"{self.short_date(time.astimezone(self.zone).date())}, {self.hour(time)}"

    def hour(self, time: datetime) -> str:
        local = time.astimezone(self.zone)
        translated = (
            "" if self._is_english else get_timezone_name(local, "short", locale=self._locale)
        )
        # Many zones have no abbreviation, only an offset such as "-03".
        name = next(filter(str.isalpha, [translated, f"{local:%Z}"]), f"UTC{local:%Z}")
        return f"{local:%H:%M} {name}"

    def date_range(self, story: Story) -> str:
        days = [a.published.astimezone(self.zone).date() for a in story.articles if a.published]
        if not days:
            return ""
        first, last = min(days), max(days)
        if first == last:
            return self.short_date(last)
        if first.replace(day=1) != last.replace(day=1):
            return f"{self.short_date(first)} – {self.short_date(last)}"
        if self._is_english:
            return f"{first.day}–{self.short_date(last)}"
        return format_interval(first, last, "MMMd", locale=self._locale)
