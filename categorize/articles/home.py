"""Divides general news into home and world, for a reader in any country.

No feature names a country: each says how an article stands to the reader's, whichever that is.
"""

import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from categorize.articles.places import NO_COUNTRY, by_country, place_evidence, shipped_gazetteer
from categorize.articles.publisher_sections import PUBLISHER_SECTION_ODDS, desks_of
from categorize.records.documents import Document, counted_text
from categorize.records.labels import Labels, likeliest

HOME_WEIGHTS = Path(__file__).with_name("home.json")
HOME_FEATURES = (
    "names at home",
    "names abroad",
    "lead of home",
    "lead of home in the title",
    "outlet at home",
    "outlet abroad",
    "outlet at home, no place named",
    "constant",
)
# Countries that sell their domains to the world.
OPEN_DOMAINS = ("ai", "cc", "co", "eu", "fm", "gg", "io", "ly", "me", "to", "tv", "ws")
FOREIGN_DESK = re.compile(r"\b(?:world|interna[ct]ional|foreign|ausland|monde|mundo)\b")


def at_home(document: Document, labels: Labels, home: str) -> Labels:
    """The labels for a reader in `home`, whose section takes the place of `us`."""
    odds = np.exp(home_features(document, home) @ _weights())
    odds *= PUBLISHER_SECTION_ODDS ** _desk_lead(document, home)
    share, chances = float(odds / (1 + odds)), dict(labels.probabilities["section"])
    general = chances.pop("us") + chances.pop("world")
    chances = {
        "home": round(general * share, 4),
        "world": round(general * (1 - share), 4),
    } | chances
    # General news is one answer to the question of the subject, however its place is divided.
    subject = likeliest({**chances, "home": general, "world": 0.0})
    section = "world" if subject == "home" and share < 0.5 else subject
    return replace(
        labels, section=section, probabilities=labels.probabilities | {"section": chances}
    )


def home_features(document: Document, home: str) -> np.ndarray:
    """In the order of `HOME_FEATURES`."""
    (here, away, lead), (_, _, title) = place_evidence(
        [counted_text(document), document.title], home
    )
    outlet = outlet_country(document.url)
    # What a home outlet files under another country or its foreign desk gains nothing by it.
    local = outlet == home and _desk_lead(document, home) >= 0
    foreign = outlet not in (home, None)
    return np.array([here, away, lead, title, local, foreign, local * np.exp(-here - away), 1.0])


def outlet_country(url: str) -> str | None:
    """By its country's domain, or else by what an outlet that the gazetteer knows writes about."""
    parts = "".join(url.split("/")[2:3]).partition(":")[0].lower().split(".")
    if len(parts[-1]) == 2 and parts[-1].isalpha() and parts[-1] not in OPEN_DOMAINS:
        return "GB" if parts[-1] == "uk" else parts[-1].upper()
    return next(iter(shipped_gazetteer().names.get(".".join(parts[-2:]), ())), None)


def _desk_lead(document: Document, home: str) -> float:
    """1 if its desks and feed name the home country, -1 if they name others, and 0 for neither."""
    desks = desks_of(document)
    spelled = " or ".join(re.sub(r"\bU[ks]\b", lambda m: m[0].upper(), d.title()) for d in desks)
    named = by_country(shipped_gazetteer().mentions(spelled))
    if outlet_country(document.url) in (home, None) and not named[home]:
        named[NO_COUNTRY] += any(map(FOREIGN_DESK.search, desks))
    return (2 * named[home] - sum(named.values())) / max(1.0, sum(named.values()))


@cache
def _weights() -> np.ndarray:
    weights = json.loads(HOME_WEIGHTS.read_text(encoding="utf-8"))
    return np.array([weights[name] for name in HOME_FEATURES])
