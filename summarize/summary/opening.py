"""Choose the sentences that best tell the main fact."""

from collections.abc import Sequence

import numpy as np

from summarize.records import Embed
from summarize.summary.candidates import Candidate
from summarize.summary.parsed import ParsedSentences
from summarize.summary.summarizer import Summarizer
from summarize.text import BACKGROUND_OPENING, Agreement, Statement, needs_context, terms

# A report tells its news within this many sentences.
OPENING = 6
# Sentences tried for each report, and in all.
TRIED, MOST_TRIED = 2, 6
KEPT, MARGIN = 3, 0.6
TITLES, SUBJECT_TITLES = 4, 0.25
ROUGH, ASSUMING, LOOKING_BACK, NO_SUBJECT = 0.7, 0.85, 0.5, 0.7
SUPPORT_POWER, MEANING_POWER = 0.12, 1.0


def openers_of(
    usable: Sequence[Statement],
    summarizer: Summarizer,
    parsed: ParsedSentences,
    embed: Embed,
    longest: float,
) -> dict[Candidate, float]:
    """The best few, with their appeal up to 1. They have at most `longest` words, if any has."""
    agreement = summarizer.agreement
    count = min(TRIED * len(agreement.reports), MOST_TRIED)
    subject = _subject(agreement)
    free = [s for s in usable if s.position < OPENING and not needs_context(s)]

    def promise(statement: Statement) -> tuple[bool, float]:
        named = 1 if _names(statement, subject) else NO_SUBJECT
        return summarizer.is_new(statement), named * summarizer.appeal(statement)

    ranked = sorted(free, key=promise, reverse=True)
    found: list[Candidate] = []
    for start in (0, count):
        if not any(map(_stands_alone, found)):
            found += [
                c for c in parsed.candidates(ranked[start : start + count]) if not c.needs_context
            ]
    # A feature's first sentence may tease, but it rests on nothing before it.
    firsts = [statement for statement in usable if statement.position == 0][:count]
    found = list(filter(_stands_alone, found)) or found or parsed.candidates(firsts)
    found = [each for each in found if summarizer.is_new(each.statement)] or found
    found = [each for each in found if each.statement.length <= longest] or found
    if agreement.many:
        found = [each for each in found if not (each.rough or each.untidy)] or found
        # One outlet's slant must not stand for the story.
        found = [each for each in found if summarizer.admits(each.statement)] or found
        support = {each: agreement.support(each.statement) for each in found}
        found = [each for each in found if support[each]] or found
        found = [each for each in found if _names(each.statement, subject)] or found
        found = [each for each in found if support[each] >= agreement.min_support] or found
    if len(found) < 2:
        return dict.fromkeys(found, 1.0)
    titles = [title.text for title in (agreement.headline, *agreement.titles[:TITLES])]
    news = embed(titles).mean(axis=0)

    def appeal(each: Candidate) -> float:
        statement = each.statement
        nearness = float(np.clip(embed([statement.text])[0] @ news, 0.1, 1))
        return float(
            summarizer.appeal(statement)
            * nearness**MEANING_POWER
            * (1 + agreement.support(statement)) ** SUPPORT_POWER
            * (ROUGH if each.rough or each.untidy else 1)
            * (LOOKING_BACK if BACKGROUND_OPENING.match(statement.text) else 1)
            * ASSUMING ** len(each.assumes)
        )

    appeals = sorted(((appeal(each), each) for each in found), key=lambda pair: -pair[0])
    best = appeals[0][0] or 1.0
    return {each: own / best for own, each in appeals[:KEPT] if own >= MARGIN * appeals[0][0]}


def _subject(agreement: Agreement) -> set[str]:
    """The name with which the headline begins, if it is one that many titles have."""
    first = agreement.headline.text.partition(" ")[0]
    if not first.istitle() or f" {first.lower()} " in agreement.text:
        return set()
    return {stem for stem in terms(first) if agreement.in_titles.get(stem, 0) >= SUBJECT_TITLES}


def _names(statement: Statement, subject: set[str]) -> bool:
    """A report may have "Chilean" for a headline's "Chile"."""
    return all(any(stem.startswith(name) for stem in statement.stems) for name in subject)


def _stands_alone(candidate: Candidate) -> bool:
    return not candidate.short_names | candidate.subjects
