"""What only one outlet reports."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice

from summarize.coreference import Cohesion
from summarize.names import inner_name_stems
from summarize.records import Embed
from summarize.text import CUES, Agreement, Statement, repeats, terms

# So deep in a report, and so many of its sentences are parsed at most.
DEPTH, TRIES = 12, 2
# A sentence has so many words that no other outlet has anywhere, and they are this share of it.
SOLE_WORDS, SOLE_SHARE = 6, 0.45
# Other words can say the same, so this many of them must be names or figures.
# It needs a figure, and no other outlet may have any of its figures.
SOLE_PARTICULARS = 2
# It has so many of the words that the reports give prominence, by which it is on the story.
STORY_WORDS, PROMINENT = 2, 0.5
# So many sentences are compared with it, and from this cosine one may say the same.
COMPARED, REWORDED = 8, 0.62
UNFIT = ("informal", "text error", "dated by its writer", "life event", "looks back", "attributed")
AFTER_THE = re.compile(r"\b[Tt]he (\w+(?: [a-z]+\.)?)")


def exclusives(
    rows: Sequence[int],
    agreement: Agreement,
    said: Sequence[Statement],
    cohesion: Cohesion,
    embed: Embed,
) -> Iterator[Statement]:
    """At most one for each report. What a teaser's article holds is unknown, so none is claimed."""
    reports = agreement.reports
    whole = {report.outlet for report in reports if not report.partial}
    if len(whole) < 2 or any(r.outlet not in whole or r.language != "en" for r in reports):
        return
    outlets: defaultdict[str, set[str]] = defaultdict(set)
    for report in reports:
        for stem in set(terms(f"{report.title} {report.text}")):
            outlets[stem].add(report.outlet)

    def is_alone(statement: Statement) -> bool:
        stems = {stem for stem in statement.stems if len(outlets[stem]) == 1}
        particulars = stems & (inner_name_stems(statement.text) | statement.figures)
        enough = max(SOLE_WORDS, SOLE_SHARE * len(statement.stems))
        figured = bool(statement.figures) and statement.figures <= stems
        return len(stems) >= enough and len(particulars) >= SOLE_PARTICULARS and figured

    for row in (row for row in rows if reports[row].is_news and reports[row].current):
        options = [
            each
            for each in agreement.statements[row][1:DEPTH]
            if is_alone(each)
            if sum(agreement.in_openings.of(s) >= PROMINENT for s in each.stems) >= STORY_WORDS
            # Outlets cut one remark in different places, so a quotation's words prove nothing.
            if not (each.quoted or any(CUES[cue](each) for cue in UNFIT) or repeats(each, said))
            if cohesion.may_stand(each, said) and not _takes_as_known(each, said)
        ]
        unsaid = (each for each in options[:TRIES] if not _is_reworded(each, agreement, embed))
        yield from islice((each for each in unsaid if cohesion.stands(each, said)), 1)


def _is_reworded(statement: Statement, agreement: Agreement, embed: Embed) -> bool:
    """Is it near in meaning to one of the other outlets' sentences that have most of its words?"""
    outlet = agreement.reports[statement.article].outlet
    others = [
        each
        for report, statements in zip(agreement.reports, agreement.statements, strict=True)
        for each in statements
        if report.outlet != outlet
    ]
    nearest = nlargest(COMPARED, others, key=lambda each: len(each.stems & statement.stems))
    vectors = embed([each.text for each in [statement, *nearest]])
    return bool((vectors[1:] @ vectors[0] >= REWORDED).any())


def _takes_as_known(statement: Statement, said: Sequence[Statement]) -> bool:
    """Such a sentence is from a side matter of its report, so it needs a name that was told, and no
    "the" before a word that was not."""
    told = frozenset().union(*(each.stems for each in said))
    words = " ".join(AFTER_THE.findall(statement.text))
    is_anchored = not told.isdisjoint(statement.stems - statement.common_stems)
    return not (is_anchored and told.issuperset(terms(words)))
