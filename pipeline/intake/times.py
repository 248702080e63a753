"""Times as people and other programs write them."""

import warnings
from datetime import UTC, datetime, tzinfo
from email.utils import parsedate_tz

from dateutil import parser

LONGEST = 80
# Two defaults that differ in every part of the date show up a part that the text left out.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001


def read_time(value: object, zone: tzinfo) -> datetime | None:
    """A time without an offset is in `zone`. ValueError if it is unreadable or ambiguous."""
    text = "" if value is None else str(value).strip()
    if not text:
        return None
    try:
        time = _parse(text[: LONGEST + 1])
        time = time if time.tzinfo else time.replace(tzinfo=zone)
        time.astimezone(UTC)
    except (ValueError, OverflowError, OSError, parser.UnknownTimezoneWarning):
        raise ValueError(
            f'"{text[:LONGEST]}" is not one definite time. Write it as 2026-01-31T09:30:00+00:00'
        ) from None
    return time


def _parse(text: str) -> datetime:
    if text.isdecimal() and len(text) in (10, 13):  # Seconds or milliseconds since 1970
        return datetime.fromtimestamp(int(text[:10]), UTC)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        pass
    year_first = text[:4].isdecimal()
    with warnings.catch_warnings():
        warnings.simplefilter("error", parser.UnknownTimezoneWarning)
        readings = {
            parser.parse(
                text, default=default, dayfirst=day_first and not year_first, tzinfos=_offset
            )
            for default, day_first in zip(_DEFAULTS, (False, True), strict=True)
        }
    if len(readings) > 1 or len(text) > LONGEST:
        raise ValueError(text)
    return readings.pop()


def _offset(name: str | None, seconds: int | None) -> int | None:
    """Zones by the names of RFC 5322. Others, such as IST, mean different things to people."""
    if name is None or seconds is not None:
        return seconds
    known = parsedate_tz(f"1 Jan 2000 00:00 {name}")
    if not known or not known[9]:
        raise ValueError(name)
    return known[9]
