"""The features that show a story to have moved on: tonight, or since one of its reports."""

from collections import Counter
from collections.abc import Sequence
from math import log, log1p
from statistics import fmean

from summarize.ranker import Features
from summarize.state.headlines import SAME_HOURS
from summarize.state.titles import is_aside, looks_ahead
from summarize.state.witnesses import Witness, outlets_in
from summarize.text import share

# A report that is less like the old ones than this may be of another event.
ON_SUBJECT = 0.7
# Within this time, outlets are still catching up with one another. Later, time tells nothing.
SETTLED_HOURS = 8


def development_features(new: Sequence[Witness], old: Sequence[Witness]) -> Features:
    """`new` are tonight's news reports, and `old` all that the reader has been told from."""
    known = frozenset[str]().union(*(witness.known_terms for witness in old))
    nearest = [max(float(witness.vector @ other.vector) for other in old) for witness in new]
    gaps = [min(witness.hours_after(other) for other in old) for witness in new]
    ahead = fmean(map(looks_ahead, old)) - min(map(looks_ahead, new))
    return {
        "new outlets": log1p(outlets_in(new)),
        "alone against many": log(outlets_in(old)) * (outlets_in(new) == 1),
        "reaction": fmean(map(is_aside, new)),
        "off subject": max(0, ON_SUBJECT - max(nearest)),
        "unknown title": max(1 - share(witness.title_terms, known) for witness in new),
        "title was told": min(max(share(a.title_terms, b.top_terms) for b in old) for a in new),
        "agreed novelty": _agreed_novelty(new, known),
        "nearest meaning": min(nearest),
        "hours since": min(max(0, *gaps), SETTLED_HOURS) / SETTLED_HOURS,
        "was awaited": max(0, ahead),
    }


def currency_features(witnesses: Sequence[Witness], leader: Witness) -> list[Features]:
    """Whether each report tells the state of the `leader`, which gives the headline."""
    # The words that tell its state from others are those that not every report has.
    uses = Counter(term for witness in witnesses for term in witness.known_terms)
    telling = {term: 1 - uses[term] / (len(witnesses) + 1) for term in sorted(leader.title_terms)}
    whole = sum(telling.values()) or 1
    rows: list[Features] = []
    for witness in witnesses:
        before = log1p(max(0, leader.hours_after(witness)) / SAME_HOURS)
        knows = (
            sum(weight for term, weight in telling.items() if term in witness.known_terms) / whole
        )
        rows.append(
            {
                "hours before": before,
                "hours after": log1p(max(0, witness.hours_after(leader)) / SAME_HOURS),
                "undated": float(not (witness.report.published and leader.report.published)),
                "knows the headline": knows,
                "knows the lead": share(leader.lead_terms, witness.known_terms),
                "meaning": float(witness.vector @ leader.vector),
                "looks ahead": max(0, looks_ahead(witness) - looks_ahead(leader)),
            }
        )
    return rows


def _agreed_novelty(new: Sequence[Witness], known: frozenset[str]) -> float:
    """How much two outlets' titles and leads say that is not yet known."""
    titled = {term for witness in new for term in witness.title_terms - known}
    uses = {(term, witness.outlet) for witness in new for term in witness.top_terms & titled}
    return log1p(sum(count > 1 for count in Counter(term for term, _ in uses).values()))
