"""Whether a sentence can be understood after those that a summary already has."""

from __future__ import annotations

from dataclasses import dataclass

from summarize.agreement import Agreement
from summarize.candidates import Candidate
from summarize.statements import Feature, Statement

REPEATED_WORDS, REPEATED_PAIRS = 0.55, 3
REINTRODUCED, ASSUMED, RETURNING = 0.4, 0.7, 0.9
# A noun that the reports stress this much names the story itself: "the attack", "the bill".
STORY_NOUN = 0.45


@dataclass(frozen=True)
class Draft:
    sentences: tuple[Statement, ...] = ()
    covered: frozenset[Feature] = frozenset()
    introduced: frozenset[str] = frozenset()
    counts: frozenset[tuple[int, str, str]] = frozenset()
    length: int = 0

    def plus(self, candidate: Candidate) -> Draft:
        statement = candidate.statement
        return Draft(
            (*self.sentences, statement),
            self.covered | statement.features,
            self.introduced | candidate.introduces,
            self.counts | {(statement.article, *count) for count in candidate.counts},
            self.length + statement.length,
        )


def cohesion(candidate: Candidate, draft: Draft, agreement: Agreement) -> float:
    """From 1, if it reads well next, down to 0, if it may not come next."""
    statement, last = candidate.statement, draft.sentences[-1]
    own = [said.position for said in draft.sentences if said.article == statement.article]
    if own and own[-1] >= statement.position:
        return 0.0
    if candidate.short_names - draft.covered or _contradicts(candidate, draft):
        return 0.0
    factor = REINTRODUCED if candidate.introduces & draft.introduced else 1.0
    if statement.follows(last):
        return factor
    if candidate.leans or (candidate.presents & draft.covered and not own):
        return 0.0
    unknown = {
        noun
        for noun in candidate.assumes - draft.covered
        if agreement.weights.get(noun, 0) < STORY_NOUN
    }
    if unknown & candidate.subjects:
        return 0.0
    # "The order" may be another order than the summary's, unless other reports say this too.
    if candidate.subjects and not own and not agreement.echoes(statement):
        factor *= ASSUMED
    return factor * ASSUMED ** len(unknown)


def repeats(statement: Statement, draft: Draft) -> bool:
    old = statement.features & draft.covered
    words = len(old & statement.stems)
    return words >= REPEATED_WORDS * len(statement.stems) or len(old) - words > REPEATED_PAIRS


def _contradicts(candidate: Candidate, draft: Draft) -> bool:
    """Does it give another outlet's count of something that the summary has counted?"""
    return any(
        noun == counted and figure != given and article != candidate.statement.article
        for article, counted, given in draft.counts
        for noun, figure in candidate.counts
    )
