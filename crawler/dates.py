"""Dates as feeds and pages write them: the true instant or None, never a guess."""

import re
import warnings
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
# Short month names in Portuguese, Spanish, German, Dutch and Italian that differ from English.
MONTHS = {
    "ene": "jan",
    "gen": "jan",
    "fev": "feb",
    "mär": "mar",
    "mrt": "mar",
    "abr": "apr",
    "mai": "may",
    "mei": "may",
    "mag": "may",
    "giu": "jun",
    "lug": "jul",
    "ago": "aug",
    "set": "sep",
    "out": "oct",
    "okt": "oct",
    "ott": "oct",
    "dez": "dec",
    "dic": "dec",
}
# A field that the text lacks comes from the default, so two defaults show it up.
DEFAULTS = (datetime(2000, 1, 1, tzinfo=UTC), datetime(2004, 3, 3, tzinfo=UTC))


def parse_date(text: str | None) -> datetime | None:
    """Read a date that names its year, month and day. A time without a zone is UTC."""
    if not text or len(text := text.strip()) > 80:
        return None
    text = re.sub(r"^[^\W\d]+\.?,\s*", "", text)  # The weekday, in any language.
    text = re.sub(r"(?<=\d )\w{3}(?= \d)", lambda m: MONTHS.get(m[0].lower(), m[0]), text)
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
