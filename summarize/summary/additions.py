"""What a passage still lacks, and the sentences that would tell it."""

from collections.abc import Sequence
from math import log1p
from statistics import fmean

from summarize.ranker import Features
from summarize.state import State, is_outdated
from summarize.text import CUES, FEWEST_SENTENCES, Agreement, Statement, is_reply, share, tolls_of

# Sentences come from this deep in the passage's own report, and in so many others.
DEPTH, OTHER_REPORTS = 16, 6
RECENT = 0.6


def additions_for(said: Sequence[Statement], agreement: Agreement, state: State) -> list[Statement]:
    """Later sentences of the passage's report, and early ones of the next best reports."""
    first, reports = said[0], agreement.reports
    last = max(each.position for each in said if each.article == first.article)
    others = [
        teller.article
        for teller in state.tellers
        for report in [reports[teller.article]]
        if report.current and report.preference >= 0 and report.language == first.language.code
        if report.outlet != reports[first.article].outlet
        # An older report may tell as going on what is over.
        if agreement.voices[teller.article] >= RECENT * agreement.voices[first.article]
    ]
    found = [*agreement.statements[first.article][last + 1 : DEPTH]]
    for row in others[:OTHER_REPORTS]:
        found += agreement.statements[row][:FEWEST_SENTENCES]
    told = agreement.headline.stems.union(*(each.stems for each in said))
    return [
        each
        for each in found
        if each.article == first.article or not told.isdisjoint(each.stems)
        if each not in said and not (is_outdated(each, state.tolls) or _recounts(each, said))
    ]


def addition_features(
    statement: Statement, said: Sequence[Statement], agreement: Agreement
) -> Features:
    """By these a sentence is known to have a fact that must be told, and that was not `said`."""
    printed = [agreement.headline, *said]
    told = frozenset().union(*(each.stems for each in printed))
    untold, stress = statement.stems - told, agreement.in_openings
    echoes = [
        max((len(untold & each.stems) for each in statements[:FEWEST_SENTENCES]), default=0)
        / (len(untold) + 2)
        * (row != statement.article)
        for row, statements in enumerate(agreement.statements)
    ]
    half = max(1, len({report.outlet for report in agreement.reports}) / 2)
    counts = statement.figures and any(tolls_of(statement))
    return {
        "stressed words": stress.told_by(untold) ** 0.5,
        "mean stress": fmean([stress.of(stem) for stem in untold] or [0]),
        "words of most outlets": log1p(sum(agreement.outlets_with[stem] > half for stem in untold)),
        "quoted": statement.quoted,
        "comes as": CUES["comes as"](statement),
        "another's lead": statement.position == 0,
        "word of the titles": max(map(agreement.in_titles.of, untold), default=0),
        "toll": bool(counts) and not any(any(tolls_of(e)) for e in printed if e.figures),
        "reply": agreement.replying * (is_reply(statement) and not any(map(is_reply, printed))),
        "in one sentence of other reports": fmean(echoes),
        "much is told": stress.told_by(told),
        "words told": share(statement.stems, told),
        "place": log1p(statement.position),
        "same report": statement.article == said[0].article,
        "reports": log1p(min(len(agreement.reports), 12)),
    }


def _recounts(statement: Statement, said: Sequence[Statement]) -> bool:
    """Does it count the dead or injured again, as another report does? The figures may differ."""
    fates = {claim.fate for claim in tolls_of(statement)} if statement.figures else ()
    others = (each for each in said if each.article != statement.article)
    return any(claim.fate in fates for each in others for claim in tolls_of(each))
