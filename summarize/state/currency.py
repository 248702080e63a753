"""The features by which a report is known to tell an earlier state than the headline's."""

from collections import Counter
from collections.abc import Sequence
from math import log1p

from summarize.ranker import Features
from summarize.state.headlines import SAME_HOURS
from summarize.state.witnesses import Witness
from summarize.state.wording import looks_ahead
from summarize.text import share


def currency_features(witnesses: Sequence[Witness], leader: Witness) -> list[Features]:
    """`leader` gives the headline."""
    # The words that tell its state from others are those that not every report has.
    uses = Counter(term for witness in witnesses for term in witness.known_terms)
    telling = {term: 1 - uses[term] / (len(witnesses) + 1) for term in sorted(leader.title_terms)}
    whole = sum(telling.values()) or 1
    rows: list[Features] = []
    for own in witnesses:
        before = log1p(max(0, leader.hours_after(own)) / SAME_HOURS)
        knows = sum(weight for term, weight in telling.items() if term in own.known_terms) / whole
        rows.append(
            {
                "hours before": before,
                "hours after": log1p(max(0, own.hours_after(leader)) / SAME_HOURS),
                "undated": float(not (own.report.published and leader.report.published)),
                "knows the headline": knows,
                "knows the lead": share(leader.lead_terms, own.known_terms),
                "meaning": float(own.vector @ leader.vector),
                "looks ahead": max(0, looks_ahead(own) - looks_ahead(leader)),
            }
        )
    return rows
