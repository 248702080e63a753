"""Dates as feeds and pages write them: the true instant or None, never a guess."""

import re
import warnings
from contextlib import suppress
from datetime import UTC, datetime

from dateutil import parser

# Hours east of UTC. A name that several zones share, such as IST, is left out.
ZONES = {
    "UT": 0,
    "WET": 0,
    "WEST": 1,
    "BST": 1,
    "CET": 1,
    "CEST": 2,
    "MEZ": 1,
    "MESZ": 2,
    "EET": 2,
    "EEST": 3,
    "MSK": 3,
    "SAST": 2,
    "WAT": 1,
    "EAT": 3,
    "PKT": 5,
    "HKT": 8,
    "SGT": 8,
    "AWST": 8,
    "JST": 9,
    "KST": 9,
    "ACST": 9.5,
    "ACDT": 10.5,
    "AEST": 10,
    "AEDT": 11,
    "NZST": 12,
    "NZDT": 13,
    "BRT": -3,
    "EST": -5,
    "EDT": -4,
    "CST": -6,
    "CDT": -5,
    "MST": -7,
    "MDT": -6,
    "PST": -8,
    "PDT": -7,
    "AKST": -9,
    "AKDT": -8,
    "HST": -10,
    "UTC": 0,
    "GMT": 0,
    "Z": 0,
}
MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "januari februari maart april mei juni juli augustus september oktober november december",
)
# From each name, whole or cut short, to the English one.
MONTHS = {
    name[:length]: english
    for names in MONTH_NAMES
    for name, english in zip(names.split(), MONTH_NAMES[0].split(), strict=True)
    for length in (3, 4, None)
    if name[:length] != "jui"
} | {"mrt": "march"}
WRITTEN_DAY = re.compile(
    r"(?<!\d)(?:(?P<iso>\d{4}(?:[-/.]|[年년] ?)\d\d?(?:[-/.]|[月월] ?)\d\d?[日일]?)"
    r"|(?P<digits>\d\d?[-/.] ?\d\d?[-/.] ?\d{4})"
    r"|(?:(?P<day>\d\d?)(?:st|nd|rd|th|\.)? (?:de |of )?(?P<month>[^\W\d]{3,10})"
    r"|\b(?P<month_first>[^\W\d]{3,10})\.? (?P<day_second>\d\d?)(?:st|nd|rd|th)?)"
    r"\.?,? (?:de )?(?P<year>\d{4}))(?!\d)"
)
TIME_OF_DAY = (
    r"(?<![\d:])(?P<hour>\d\d?)[:.h](?P<minute>\d\d)(?::\d\d)? ?(?P<half>(?i:[ap]\.?m\b\.?))? ?"
    r"\(?(?P<zone>[A-Z]{2,4}\b(?P<offset>[+-]\d\d?(?::?\d\d)?)?)?"
)
CLOCK = re.compile(rf"\D{{1,8}}{TIME_OF_DAY}")
CLOCK_BEFORE = re.compile(rf"{TIME_OF_DAY}\D{{0,14}}$")
ISO_INSTANT = re.compile(r"20\d\d-\d\d-\d\dT[\d:.]{5,15}(Z|[+-]\d\d:\d\d)")
# A field that the text lacks comes from the default, so two defaults show it up.
DEFAULTS = (datetime(2000, 1, 1, tzinfo=UTC), datetime(2004, 3, 3, tzinfo=UTC))


def parse_date(text: str | None) -> datetime | None:
    """Read a date that names its year, month and day. A time without a zone is UTC."""
    if not text or len(text := text.strip()) > 80:
        return None
    if ISO_INSTANT.fullmatch(text):  # Most are, and dateutil is slow.
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    text = re.sub(r"^[^\W\d]+\.?,\s*", "", text)  # The weekday, in any language.
    text = re.sub(r"(?<=\d )\w{3,10}(?= \d)", lambda m: MONTHS.get(m[0].lower(), m[0]), text)
    text = re.sub(r"(GMT|UTC)(?=[+-]\d)", "", text)  # dateutil would turn the sign round.
    day_first = bool(re.match(r"\d\d?\.\d\d?\.\d{4}", text))
    try:
        with warnings.catch_warnings(action="ignore"):
            first, second = (
                parser.parse(text, default=default, tzinfos=_offset, dayfirst=day_first)
                for default in DEFAULTS
            )
        return first if first == second and 1971 <= first.astimezone(UTC).year < 9000 else None
    except (ValueError, ArithmeticError):
        return None


def _offset(name: str | None, seconds: int | None) -> int:
    if seconds is not None or name is None:
        return seconds or 0
    if name not in ZONES:
        raise ValueError(f"unknown time zone {name}")
    return int(ZONES[name] * 3600)


def find_date(text: str) -> datetime | None:
    """The first date in a short line such as a byline, with the time that goes with it."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text[:300])  # Bylines run their parts together.
    for found in WRITTEN_DAY.finditer(text):
        if day := _day_of(found):
            clock = CLOCK.match(text, found.end()) or CLOCK_BEFORE.search(text, 0, found.start())
            if clock:
                half = (clock["half"] or "").replace(".", "")
                zone = clock["zone"] if clock["zone"] in ZONES or clock["offset"] else ""
                timed = parse_date(f"{day} {clock['hour']}:{clock['minute']} {half} {zone}")
                return timed or parse_date(day)
            return parse_date(day)
    return None


def _day_of(found: re.Match[str]) -> str | None:
    if found["iso"]:
        return "-".join(re.findall(r"\d+", found["iso"]))
    if found["digits"]:
        first, second, year = map(int, re.findall(r"\d+", found["digits"]))
        if "." in found["digits"] or first > 12 or first == second:
            return f"{year}-{second}-{first}"
        return f"{year}-{first}-{second}" if second > 12 else None  # 4/5 could be either.
    month = MONTHS.get((found["month"] or found["month_first"]).lower())
    return month and f"{found['day'] or found['day_second']} {month} {found['year']}"
