"""Whether what a sentence expects is still to come."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from dateutil.parser import ParserError, parse

from summarize.text import CUES, ENGLISH, FIXED, FORECAST, WEEKDAYS, Agreement, Statement, terms

if TYPE_CHECKING:
    from spacy.tokens import Doc

# A report older than this, beside the story's newest, may expect what has since happened.
OLDEST = timedelta(hours=24)
_MONTH = rf"(?:{'|'.join(sorted(ENGLISH.months))}|jan|feb|aug|sept?|oct|nov|dec)\b\.?"
DAY = re.compile(rf"(?i)\b(?:{'|'.join(sorted(WEEKDAYS))}|{_MONTH} \d\d?\b|\d\d? {_MONTH})")
# Something that will happen is fixed for a time, or is said to be due.
WHEN = re.compile(rf"{DAY.pattern}|\b{_MONTH}|{FIXED}")
HOPE = re.compile(r"\b(?:hope[sd]?|believe[sd]?|thinks?|fears?|if)\b")


def is_forecast(doc: Doc) -> bool:
    """Is its main clause about the future? An aside that is does not make it so."""
    verbs = [token for token in doc if token.dep_ == "ROOT"]
    verbs += [child for verb in verbs for child in verb.children if child.dep_ == "ccomp"]
    spans = [match.span() for match in FORECAST.finditer(doc.text)]
    return any(start <= verb.idx < end for verb in verbs for start, end in spans)


def is_ahead(statement: Statement, agreement: Agreement) -> bool:
    """It must look ahead in its report's own words, to nothing that the story has reached."""
    report, text = agreement.reports[statement.article], statement.narration
    ahead = FORECAST.search(text)
    if not ahead or text.endswith(("that ", "which ", "who "), 0, ahead.start()):
        return False
    if not (report.current and report.new and WHEN.search(text)) or HOPE.search(text):
        return False
    headline = agreement.headline
    foretold = CUES["looks ahead"](headline) or " to " in headline.text
    if headline.stems.intersection(terms(ahead[1])) and not foretold:
        return False
    if report.published is None:
        return True
    newest = max(each.published for each in agreement.reports if each.published)
    days = DAY.findall(text, ahead.start()) or DAY.findall(text.partition(",")[0][:20])
    return newest - report.published <= OLDEST and all(
        _is_later(day, report.published, newest) for day in days
    )


def _is_later(day: str, written: datetime, newest: datetime) -> bool:
    """A weekday is the first from the day of writing, and a date the nearest to it."""
    try:
        meant = parse(day, default=written)
    except ParserError:
        return False
    return meant.date() > newest.astimezone(written.tzinfo).date() or (written - meant).days > 180
