"""The chart of a story's coverage: a row for each outlet, a dot for each article."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from pipeline.records import Edition, Listing, Story
from pipeline.site.dates import Dates
from pipeline.site.phrases import Phrases

ROWS = 9
LABEL_WIDTH = 22  # Of the axis, in percent, as all positions are.


@dataclass(frozen=True)
class ChartRow:
    outlet: str
    dots: list[tuple[float, Listing]]


@dataclass(frozen=True)
class Chart:
    rows: list[ChartRow]
    days: list[tuple[float, str]]


def chart_of(story: Story, edition: Edition, dates: Dates, phrases: Phrases) -> Chart | None:
    dated = sorted(((a.published, a) for a in story.articles if a.published), key=lambda p: p[0])
    if len(dated) < 2:
        return None
    start, end = min(edition.since, dated[0][0]), max(edition.until, dated[-1][0])

    def position(moment: datetime) -> float:
        return round(100 * max((moment - start) / (end - start), 0), 1)

    rows: dict[str, ChartRow] = {}
    for published, article in dated:
        row = rows.setdefault(article.source, ChartRow(article.source, []))
        row.dots.append((position(published), article))

    zone = dates.zone
    first = start.astimezone(zone).date()
    days: list[tuple[float, str]] = []
    free = 100.0  # Labels are set from the right, so that the latest day has one if it can.
    for number in range((end.astimezone(zone).date() - first).days, -1, -1):
        day = first + timedelta(number)
        left = position(datetime.combine(day, time.min, zone))
        if free - left >= LABEL_WIDTH:
            days.insert(0, (left, dates.short_date(day)))
            free = left
    return Chart(_pooled(list(rows.values()), phrases), days)


def _pooled(rows: list[ChartRow], phrases: Phrases) -> list[ChartRow]:
    """The outlets that wrote most keep their rows, in the order in which they began."""
    if len(rows) <= ROWS:
        return rows
    busiest = {row.outlet for row in sorted(rows, key=lambda row: -len(row.dots))[: ROWS - 1]}
    rest = [row for row in rows if row.outlet not in busiest]
    name = phrases.ngettext("{n} other", "{n} others", len(rest))
    pooled = ChartRow(name, [dot for row in rest for dot in row.dots])
    return [*(row for row in rows if row.outlet in busiest), pooled]
