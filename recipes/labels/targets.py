"""What each training record teaches each classifier: a class, or None where it settles nothing."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from categorize import TOPICS
from categorize.articles.places import place_evidence
from categorize.records import PARENTS
from recipes.inputs import Record


def _starting(stems: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(stems.split())})", re.IGNORECASE)


COMPUTING = _starting(
    r"software comput internet online smartphone apps?\b website cyber hack digital "
    r"tech microchip broadband wireless video.gam social.media artificial.intel ai\b web\b "
    r"google microsoft apple\b facebook twitter yahoo youtube tiktok instagram whatsapp wikipedia "
    r"ibm\b intel\b samsung huawei nokia nintendo playstation xbox iphone ipad ipod android linux "
    r"windows.(?:\d|xp|vista) mozilla firefox browser e-?mail laptop semiconductor mobile.phone "
    r"social.network search.engine operating.system open.source encrypt malware ransomware chatbot"
)
MEDICINE = _starting(
    r"health disease virus vaccin covid coronavirus pandemic epidemic outbreak cancer patient "
    r"doctor medic nurse infect"
)
# A section rules other subjects out, but a hacker's trial is about computers wherever it is filed.
DOUBTS = {"scitech": COMPUTING, "computers": COMPUTING, "health": MEDICINE}
# A crime section says nothing of politics, so a classifier trained on sections sees no crime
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


# Sections for science and for accidents do not say which kind. In a short text, these words do.
KINDS = {
    "computers": COMPUTING,
    "space": _starting(
        r"space nasa astronaut cosmonaut astronom orbit satellite rocket planet exoplanet mars\b "
        r"moon lunar comet asteroid galax telescope eclipse black.hole"
    ),
    "earthquake": _starting("earthquake quake tremor aftershock tsunami"),
    "flood": _starting("flood"),
    "storm": _starting("storm hurricane typhoon cyclone tornado blizzard snowstorm thunderstorm"),
}
NATURAL = _starting(
    "wildfire bushfire forest.fire volcan erupt landslide mudslide avalanche drought heat.?wave "
    + " ".join(KINDS[kind].pattern for kind in ("earthquake", "flood", "storm"))
)
# The lead of home over abroad, or the reverse, from which place names alone settle the region.
CLEAR_LEAD = 0.75


# A record's class for one classifier, or None where its origin does not settle it.
Target = Callable[[Record], str | None]


def targets() -> dict[str, Target]:
    topics: dict[str, Target] = {topic: partial(topic_of, topic) for topic in TOPICS}
    return {"subject": subject_of, "region": region_of, "event": event_of, **topics}


def origin_of(record: Record) -> str:
    return record.get("origin", "filed")


def evened(records: Sequence[Record], regions: np.ndarray) -> np.ndarray:
    """Weights that give each origin and kind of event as much U.S. news as World news. Else the
    region is learned from the outlet's style, and all floods are abroad (Sable 2003, app. P)."""
    kinds = [(origin_of(record), bool(record["title"]), event_of(record)) for record in records]
    found = Counter(zip(kinds, regions, strict=True))
    aims = np.sqrt([max(found[kind, "us"], 1) * max(found[kind, "world"], 1) for kind in kinds])
    return aims / [found[pair] for pair in zip(kinds, regions, strict=True)]


def subject_of(record: Record) -> str | None:
    sections = record.get("sections", ())
    subjects = {"general" if name in ("us", "world") else name for name in sections}
    # Sections disagree on technology firms and their trials, so no other section may claim them.
    disputed = "holding" not in record and subjects in ({"finance"}, {"general"})
    if disputed and COMPUTING.search(_text(record)):
        return None
    return _only(subjects)


def region_of(record: Record) -> str | None:
    # Headlines that come alone are in lower case, which hides their place names.
    if not record["text"]:
        return None
    regions = {"us", "world"}.intersection(record.get("sections", ()))
    if len(regions) == 2 and "holding" not in record:
        lead = place_evidence([_text(record)])[0, 2]
        return None if abs(lead) < CLEAR_LEAD else "us" if lead > 0 else "world"
    return _only(regions)


def event_of(record: Record) -> str | None:
    return _only(set(record["events"])) if "holding" in record else record.get("event")


def topic_of(topic: str, record: Record) -> str | None:
    """A sub-topic is learned only among the records of its parent."""
    if topic in PARENTS and topic_of(PARENTS[topic], record) != "yes":
        return None
    holds = topic in record["holding"] if "holding" in record else _by_section(topic, record)
    return None if holds is None else "yes" if holds else "no"


def _by_section(topic: str, record: Record) -> bool | None:
    known, text = record.get("topics", {}), _text(record)
    # Most obituaries are filed under the section of the person's trade.
    if topic == "people" and OBITUARY.search(text) and record.get("event") in (None, "other"):
        return True
    if topic in known:
        doubted = not known[topic] and topic in DOUBTS and DOUBTS[topic].search(text)
        return None if doubted else known[topic]
    if topic == "disasters" and record.get("event") == "disaster":
        return bool(NATURAL.search(text))
    if topic in KINDS:
        return bool(KINDS[topic].search(text))
    if topic in CUES and not CUES[topic].search(text):
        return False
    return None


def _only(names: set[str]) -> str | None:
    return names.pop() if len(names) == 1 else None


def _text(record: Record) -> str:
    return f"{record['title']} {record['text']}"
