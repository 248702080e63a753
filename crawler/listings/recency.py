"""Which entries and sitemaps may hold the window's news, and which of them come first."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from urllib.parse import urlsplit

from crawler.dates import has_time
from crawler.records import CrawlSettings, Entry

MAX_ENTRIES = 2000  # The newest of one source.
SHORT_SERIES = 4
CLOCK_SLACK = timedelta(hours=14)  # Local time given as UTC can be this far ahead.
YEAR, MONTH, DAY = r"(19[89]\d|20\d\d)", r"(1[0-2]|0?[1-9])", r"(3[01]|[12]\d|0?[1-9])"
PAGE_DATE = re.compile(rf"/{YEAR}[/-]{MONTH}(?:[/-]{DAY})?[/-]")
SITEMAP_DATE = re.compile(rf"(?<!\d){YEAR}(?:\D{{0,7}}{MONTH}(?:\D{{0,5}}{DAY})?)?(?!\d)")
PACKED_DATE = re.compile(r"[/_-](20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(?!\d)")
NO_NEWS = re.compile(r"(?<![a-z])(tags?|authors?|users|topics?|taxonom(y|ies))(?![a-z])")


def is_old(date: datetime | None, settings: CrawlSettings) -> bool:
    """Is it known to be before the window? A bare day may mean any hour of it."""
    if date is None:
        return False
    return date + timedelta(days=0 if has_time(date) else 1) < settings.since


def looks_old(url: str, settings: CrawlSettings) -> bool:
    """Does the address, such as `/2019/03/dam`, date the page before the window?"""
    return is_old(_end_of_period(PAGE_DATE, url), settings)


def _end_of_period(pattern: re.Pattern[str], url: str) -> datetime | None:
    """A day after the year, month or day that an address names, to allow for any time zone."""
    if not (found := pattern.search(_within_site(url))):
        return None
    year, month, day = found.groups()
    return datetime(int(year), int(month or 12), 1, tzinfo=UTC) + timedelta(int(day or 31))


def _within_site(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.path}?{parts.query}".lower()


def rank(entry: Entry, settings: CrawlSettings) -> tuple[int, float]:
    """The window's entries, newest first; the undated; those after the window; the old-looking."""
    if entry.published is None:
        return 3 if looks_old(entry.url, settings) else 1, 0
    return 2 * (entry.published > settings.until + CLOCK_SLACK), -entry.published.timestamp()


@dataclass
class Selection:
    """What is worth keeping of one feed or sitemap, however long it is."""

    entries: list[Entry] = field(default_factory=list)
    listings: list[Entry] = field(default_factory=list)
    newest: datetime | None = None
    oldest: datetime | None = None
    count: int = 0  # Of all its entries.


def select(entries: Iterable[Entry], settings: CrawlSettings) -> Selection:
    selection, latest = Selection(), settings.now + CLOCK_SLACK

    def recent() -> Iterator[Entry]:
        for entry in map(partial(_redated, settings=settings), entries):
            selection.count += 1
            if entry.published and entry.published <= latest:
                selection.oldest = min(entry.published, selection.oldest or entry.published)
                selection.newest = max(entry.published, selection.newest or entry.published)
            if is_old(entry.published, settings):
                continue
            if entry.is_listing:
                selection.listings.append(entry)
            else:
                yield entry

    selection.entries = heapq.nsmallest(MAX_ENTRIES, recent(), key=lambda e: rank(e, settings))
    return selection


def _redated(entry: Entry, settings: CrawlSettings) -> Entry:
    """Some sites leave `lastmod` at a first draft or a template. The address then knows better."""
    if entry.published != entry.updated or not is_old(entry.published, settings):
        return entry
    if not any(str(time.year) in entry.url for time in (settings.since, settings.now)):
        return entry  # Nearly all of a huge sitemap.
    if entry.is_listing:
        end = _end_of_period(SITEMAP_DATE, entry.url)
        is_current = end and settings.since < end < settings.now + timedelta(days=32)
        return replace(entry, published=None) if is_current else entry
    if not (found := PAGE_DATE.search(entry.url) or PACKED_DATE.search(entry.url)):
        return entry
    year, month, day = (int(part or 1) for part in found.groups())
    named = datetime(year, month, 1, tzinfo=UTC) + timedelta(day - 1)
    is_current = not is_old(named, settings) and named <= settings.now + CLOCK_SLACK
    return replace(entry, published=named) if is_current else entry


def is_of_news(sitemap_url: str) -> bool:
    return "news" in _within_site(sitemap_url)


def sitemap_runs(sitemaps: Iterable[Entry], settings: CrawlSettings) -> list[list[str]]:
    """Runs of sitemaps, each going back in time, so that it can be left at its first old file.

    Files that differ only in their numbers are a series. Where no date tells which end of a
    series is the new one, there is a run from each end.
    """
    series: dict[str, list[tuple[datetime, list[int], str]]] = defaultdict(list)
    for entry in sitemaps:
        name = _within_site(entry.url)
        period = _end_of_period(SITEMAP_DATE, entry.url)
        # Many indexes stamp every file with the present time, so a name is better evidence.
        if period and period > settings.now + timedelta(days=400):
            period = None
        if not NO_NEWS.search(name):
            numbers = [int(number) for number in re.findall(r"\d{1,18}", name)]
            date = period or entry.published or settings.now
            series[re.sub(r"\d+", "", entry.url)].append((date, numbers, entry.url))
    runs = []
    for name in sorted(series, key=lambda name: not is_of_news(name)):
        files = sorted(series[name], reverse=True)
        # If all look old, the numbers may be no dates, so the run is tried all the same.
        files = [file for file in files if not is_old(file[0], settings)] or files
        if len(files) <= SHORT_SERIES:  # Perhaps sections, of which any may be quiet.
            runs += [[url] for *_, url in files]
            continue
        runs.append([url for *_, url in files])
        if files[0][0] - files[-1][0] < timedelta(hours=1):
            runs.append(runs[-1][::-1])
    return runs
