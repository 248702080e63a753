"""Whether a sentence can be understood after those that a summary already has."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import product

from summarize.summary.candidates import POINTERS, Candidate
from summarize.text import WEEKDAYS, Agreement, Feature, Statement, stem, terms

REPEATED_WORDS, REPEATED_PAIRS = 0.55, 3
ASSUMED, BACKWARDS, MINOR = 0.7, 0.8, 0.6
# A noun in this share of the titles names the story itself: "the attack", "the bill".
STORY_NOUN = 0.3
LEAP, ASIDE = 4, 0.3
DAYS = frozenset(map(stem, WEEKDAYS))
AMOUNTS = frozenset(terms("million billion trillion crore"))


@dataclass(frozen=True)
class Draft:
    sentences: tuple[Statement, ...] = ()
    covered: frozenset[Feature] = frozenset()
    introduced: frozenset[str] = frozenset()
    counts: frozenset[tuple[int, str, str]] = frozenset()
    deeds: frozenset[tuple[str, str]] = frozenset()
    length: int = 0

    def plus(self, candidate: Candidate) -> Draft:
        statement = candidate.statement
        return Draft(
            (*self.sentences, statement),
            self.covered | statement.features,
            self.introduced | candidate.introduces,
            self.counts | {(statement.article, *count) for count in candidate.counts},
            self.deeds | set(product(candidate.actors, candidate.actions)),
            self.length + statement.length,
        )


def cohesion(candidate: Candidate, draft: Draft, agreement: Agreement) -> float:
    """From 1, if it reads well next, down to 0, if it may not come next."""
    statement, last = candidate.statement, draft.sentences[-1]
    own = [said.position for said in draft.sentences if said.article == statement.article]
    if own and own[-1] >= statement.position:
        return 0.0
    # Read from its start, a lone report explains its names as well as it ever will.
    unbroken = len(agreement.reports) == 1 and len(own) == statement.position
    if (candidate.short_names - draft.covered and not unbroken) or _contradicts(candidate, draft):
        return 0.0
    if candidate.untidy and len(agreement.reports) > 1:
        return 0.0
    reintroduces = candidate.introduces & draft.introduced
    if _repeats_a_deed(candidate, draft, strict=agreement.many and not own):
        return 0.0
    others = [said for said in draft.sentences if said.article != statement.article]
    if any(candidate.presents & said.stems for said in others):
        return 0.0
    if statement.follows(last):
        if any(len(statement.figures & said.figures) > 1 for said in draft.sentences):
            return 0.0
        if agreement.many and retells(statement, draft, agreement):
            return 0.0
        return MINOR if reintroduces else 1.0
    if reintroduces or retells(statement, draft, agreement):
        return 0.0
    if any(candidate.actions & said.stems for said in others):
        return 0.0
    if candidate.needs_context:
        return 0.0
    factor = MINOR if candidate.obscure - draft.covered else 1.0
    # What its own writer put much earlier is likely to be needed earlier.
    if statement.position < last.position - 3:
        factor *= BACKWARDS
    unknown = {
        noun
        for noun in candidate.assumes - draft.covered
        if agreement.in_titles.get(noun, 0) < STORY_NOUN
    }
    if unknown & (candidate.subjects | POINTERS) or _points_at_several(candidate, draft):
        return 0.0
    # After a sentence on another band, "the band" is that one.
    if agreement.many and not own and candidate.subjects - last.stems and len(draft.sentences) > 1:
        return 0.0
    rare = any(agreement.report_count[noun] <= 1 + agreement.current / 6 for noun in unknown)
    if agreement.many and (rare or candidate.rough):
        return 0.0
    # After a leap down a report, what few others say rests on the paragraphs passed over.
    leap = statement.position - max(own, default=0)
    if leap > LEAP and agreement.support(statement) < (2 if agreement.many else 1):
        factor *= ASIDE if leap <= 2 * LEAP else 0
    # "The order" may be another order than the summary's, unless other reports say this too.
    if candidate.subjects and not own and not agreement.paraphrases(statement):
        factor *= ASSUMED
    return factor * ASSUMED ** len(unknown)


def repeats(statement: Statement, draft: Draft) -> bool:
    if any(quote in draft.covered for quote in statement.quoted_pairs):
        return True
    if any(phrase in statement.text for said in draft.sentences for phrase in said.quoted_phrases):
        return True
    old = statement.features & draft.covered
    words = len(old & statement.stems)
    return words >= REPEATED_WORDS * len(statement.stems) or len(old) - words > REPEATED_PAIRS


def _points_at_several(candidate: Candidate, draft: Draft) -> bool:
    """One order in the summary does not explain "the orders"."""
    return any(
        stem(noun) in candidate.assumes & POINTERS
        and not any(noun in said.text for said in draft.sentences)
        for noun in re.findall(r"\b[Tt]he (\w+s)\b", candidate.statement.text)
    )


def _repeats_a_deed(candidate: Candidate, draft: Draft, *, strict: bool) -> bool:
    """With `strict`, any verb may be a synonym: "the Senate passed", "the Senate adopted"."""
    return any(
        actor in candidate.actors and (strict or action in candidate.actions)
        for actor, action in draft.deeds
    )


def _share_figures(one: Statement, other: Statement) -> bool:
    """Two figures, or one with what it counts."""
    pairs = (each for each in one.features & other.features if isinstance(each, tuple))
    return len(one.figures & other.figures) > 1 or any(
        first[0].isdigit() or second in AMOUNTS for first, second in pairs
    )


def retells(statement: Statement, draft: Draft, agreement: Agreement) -> bool:
    """Is it another report's way to say what the summary has said?"""
    opener = draft.sentences[0]
    others = [said for said in draft.sentences if said.article != statement.article]
    apart = (said for said in draft.sentences if not statement.follows(said))
    if any(_share_figures(statement, said) for said in (apart if agreement.many else others)):
        return True
    if any(
        agreement.is_counterpart(statement, said) or agreement.is_counterpart(said, statement)
        for said in others
    ):
        return True
    again_today = statement.position < 3 and statement.stems & opener.stems & DAYS
    return (
        agreement.many
        and opener in others
        and bool(again_today or statement.figures & opener.figures)
    )


def _contradicts(candidate: Candidate, draft: Draft) -> bool:
    """Does it give another outlet's count of something that the summary has counted?"""
    return any(
        noun == counted and figure != given and article != candidate.statement.article
        for article, counted, given in draft.counts
        for noun, figure in candidate.counts
    )
