"""The site's names for labels, and its way of writing dates and lists."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from babel import Locale

from pipeline.records import Story

TOPIC_NAMES = {
    "earthquake": "Earthquakes",
    "flood": "Floods",
    "storm": "Storms",
    "scitech": "Science & Technology",
}
OUTLETS_NAMED = 2
BYLINE_LETTERS = 20  # More would not fit on the line, beside the date.


def topic_name(topic: str, typed: Mapping[str, str] | None = None) -> str:
    """`typed` has the owner's topics as they were spelled. Any capitals there are meant."""
    name = TOPIC_NAMES.get(topic) or (typed or {}).get(topic, topic)
    return name[:1].upper() + name[1:].replace("_", " ") if name.islower() else name


def language_name(code: str) -> str:
    return Locale("en").languages.get(code, code)


def long_date(day: date) -> str:
    return f"{day:%A}, {day.day} {day:%B %Y}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}"


def clock(time: datetime, zone: ZoneInfo) -> str:
    return f"{short_date(time.astimezone(zone))}, {hour(time, zone)}"


def hour(time: datetime, zone: ZoneInfo) -> str:
    local = time.astimezone(zone)
    # Many zones have no abbreviation, only an offset such as "-03".
    name = f"{local:%Z}" if f"{local:%Z}".isalpha() else f"UTC{local:%Z}"
    return f"{local:%H:%M} {name}"


def date_range(story: Story, zone: ZoneInfo) -> str:
    days = [a.published.astimezone(zone).date() for a in story.articles if a.published]
    if not days:
        return ""
    first, last = min(days), max(days)
    if first == last:
        return short_date(last)
    same_month = first.replace(day=1) == last.replace(day=1)
    return (
        f"{first.day}–{short_date(last)}"
        if same_month
        else f"{short_date(first)} – {short_date(last)}"
    )


def outlets_of(story: Story) -> list[str]:
    return list(dict.fromkeys(article.source for article in story.articles))


def byline_of(story: Story) -> list[str]:
    """One name for each outlet. Two sources of one publisher count as one."""
    return list(story.byline) or outlets_of(story)[: story.outlets]


def named_outlets(story: Story) -> str:
    """Such as "Post, Ledger and 4 more"."""
    names = byline_of(story)[:OUTLETS_NAMED]
    if story.outlets > len(names) and sum(map(len, names)) > BYLINE_LETTERS:
        names = names[:1]
    more = story.outlets - len(names)
    return _listed([*names, f"{more}\N{NO-BREAK SPACE}more"] if more else names)


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
