"""Send a story to the summarizer that suits it (Sable 2003, section 9.1.4)."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from summarize.text import Agreement

OPENING_SENTENCES = 3
TIGHT = 0.2


def route(agreement: Agreement, topics: Sequence[str]) -> str:
    """Each route has its own weights for a sentence's place, support and neighbours.

    Like MultiGen, "consensus" tells the points that outlets agree on. Like DEMS, "variety" and
    "biography" take what each report puts first, or the events of a life.
    """
    if "people" in topics:
        return "biography"
    if len(agreement.reports) == 1:
        return "lone"
    return "consensus" if "multiple" not in topics and tightness(agreement) >= TIGHT else "variety"


def tightness(agreement: Agreement) -> float:
    """The mean share of a report's title and opening words that another report opens with."""
    openings = [
        title.stems.union(*(each.stems for each in statements[:OPENING_SENTENCES]))
        for title, statements in zip(agreement.titles, agreement.statements, strict=True)
    ]
    openings = [opening for opening in openings if opening]
    if len(openings) < 2:
        return 0.0
    counts = Counter(stem for opening in openings for stem in opening)
    shared = (fmean(counts[stem] - 1 for stem in opening) for opening in openings)
    return fmean(shared) / (len(openings) - 1)
