"""What each training record teaches each classifier: a class, or None where it settles nothing."""

import re

from categorize.labels import PARENTS
from pipeline.recipes.inputs import Record


def _starting(stems: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(stems.split())})", re.IGNORECASE)


COMPUTING = _starting(
    r"software comput internet online smartphone apps?\b website cyber hack digital "
    r"tech microchip broadband wireless video.gam social.media artificial.intel"
)
# A crime desk says nothing of politics, so a classifier taught only by desks never sees a crime
# that is not political, and calls them all so. A record with no word of a topic counts against it.
CUES = {
    "politics": _starting(
        r"politic govern president minist parliament congress senat elect vot[ei] law[sm]?\b "
        r"lawmak legisl bill\b ban[sn]?\b part(?:y|ies) democra republican administration "
        r"constitution supreme federal opposition protest activis sanction tariff diploma war\b "
        r"militar militant terror rights immigra deport white.house "
        r"polic[yi] leader mayor regulat trump obama"
    ),
    "business": _starting(
        r"business compan firm corporat market econom bank financ trad[ei] tariff tax invest[oms] "
        r"stock share price profit sale sell buy acqui billion million dollar money pay job "
        r"industr retail ceo\b fraud budget debt consumer work employ"
    ),
    "scitech": _starting(f"scien research stud[yi] space nasa robot data {COMPUTING.pattern}"),
    "people": _starting(r"die[sd]?\b dead death passe[sd].away killed"),
}
OBITUARY = _starting(
    r"(?:dies|died|dead|passe[sd].away),?.(?:at.(?:the.)?age|aged|at.\d\d\b(?![:.]\d)) has.died"
)


def subject_of(record: Record) -> str | None:
    sections = record.get("sections", ())
    subjects = {"general" if name in ("us", "world") else name for name in sections}
    # Desks disagree on technology firms, so the business desk does not get to claim them.
    if subjects == {"finance"} and COMPUTING.search(_text(record)):
        return None
    return subjects.pop() if len(subjects) == 1 else None


def region_of(record: Record) -> str | None:
    # Headlines that come alone are in lower case, which hides their place names.
    settled = record["text"] and record.get("sections") in (["us"], ["world"])
    return record["sections"][0] if settled else None


def event_of(record: Record) -> str | None:
    return record.get("event")


def topic_of(topic: str, record: Record) -> str | None:
    known = record.get("topics", {})
    if topic in PARENTS and not known.get(PARENTS[topic]):
        return None
    if topic in known:
        return "yes" if known[topic] else "no"
    # Most obituaries are filed under the desk of the person's trade.
    if topic == "people" and OBITUARY.search(_text(record)):
        return "yes"
    if topic in CUES and not CUES[topic].search(_text(record)):
        return "no"
    return None


def _text(record: Record) -> str:
    return f"{record['title']} {record['text']}"
