"""Search for the paragraph that is worth most and still reads as one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import fsum

import numpy as np

from summarize.candidates import Candidate
from summarize.cohesion import Draft, cohesion, repeats
from summarize.opening import openers_of
from summarize.reading import Reading
from summarize.records import Embed
from summarize.shortlist import additions, sequels, usable_statements
from summarize.statements import Statement
from summarize.styles import Style

# Words parsed in each round for each word of the summary, until it has this share of its length.
CHOICE, FULL = (2.0, 1.0, 1.0), 0.95
BEAM = 5
APPEAL_POWER = 0.25
OVERRUN = 1.25
ROUGH = 0.7
# A sentence this near to the last, in one report, carries on from it.
NEAR = 2
# Each later sentence counts a little less, which brings the main facts forward.
PATIENCE = 0.92
# A sentence must bring this share of what the opener brings, word for word.
LEAST_GAIN = 0.03
REVISIONS = 6
# Cosines. Two outlets' opening sentences tell the same news, however their words differ.
REPEATED, LEAD_MARGINS, MANY_MARGIN, RELEVANT = 0.8, (0.2, 0.12, 0.08), 0.04, 0.2

Clashes = set[tuple[Statement, Statement]]


@dataclass(frozen=True)
class Scored:
    draft: Draft
    value: float


def summary_of(style: Style, reading: Reading, embed: Embed, words: int) -> list[Statement]:
    """Parse the best openings, then what could add to them, and more only if that falls short."""
    usable = usable_statements(style.agreement)
    openers = openers_of(usable, style, reading, embed, words * OVERRUN)
    if not openers:
        return []
    vector = cache(lambda statement: embed([statement.text])[0])
    said = [next(iter(openers)).statement]
    tried = sequels(usable, openers)
    for share in CHOICE:
        unread = [statement for statement in usable if statement not in tried]
        tried += additions(unread, style, said, share * words)
        said = _compose(openers, reading.candidates(tried), style, vector, words)
        if sum(statement.length for statement in said) >= FULL * words:
            break
    return said


def _compose(
    openers: Mapping[Candidate, float],
    candidates: Sequence[Candidate],
    style: Style,
    vector: Callable[[Statement], np.ndarray],
    words: int,
) -> list[Statement]:
    """Embeddings are dear, so only the winning paragraph is checked by meaning, then revised."""
    clashes: Clashes = set()
    for _ in range(REVISIONS):
        tried = [
            (_search(opener, candidates, style, words, clashes), appeal**APPEAL_POWER)
            for opener, appeal in openers.items()
        ]
        best = list(max(tried, key=lambda pair: pair[0].value * pair[1])[0].draft.sentences)
        found = {
            (one, other)
            for one, other in combinations(best, 2)
            if (style.agreement.many or not other.follows(one))
            and _clash(float(vector(one) @ vector(other)), one, other, style, opener=one is best[0])
        }
        if not found:
            return best
        clashes |= found
    return best[: min(best.index(other) for _, other in found)]


def _clash(cosine: float, one: Statement, other: Statement, style: Style, *, opener: bool) -> bool:
    """Does the `other` say the same again, or stray, as a teaser for another story does?"""
    margin = LEAD_MARGINS[min(other.position, 2)] + MANY_MARGIN * style.agreement.many
    strays = opener and cosine < RELEVANT and not style.agreement.support(other)
    return cosine >= REPEATED - (margin if one.article != other.article else 0) or strays


def _search(
    opener: Candidate, candidates: Sequence[Candidate], style: Style, words: int, clashes: Clashes
) -> Scored:
    beam = [Scored(Draft().plus(opener), style.agreement.weight(opener.statement.features))]
    finished = list(beam)
    while beam:
        longer = [
            extended
            for scored in beam
            if scored.draft.length < words
            for each in candidates
            if not any((said, each.statement) in clashes for said in scored.draft.sentences)
            and (extended := _extended(scored, each, style, words))
        ]
        beam = sorted(longer, key=lambda each: -each.value / each.draft.length**0.5)[:BEAM]
        finished += beam
    return max(finished, key=lambda each: each.value)


def _extended(scored: Scored, candidate: Candidate, style: Style, words: int) -> Scored | None:
    draft, statement = scored.draft, candidate.statement
    if draft.length + statement.length > words * OVERRUN:
        return None
    if not style.admits(statement):
        return None
    last = draft.sentences[-1]
    near = statement.article == last.article and statement.position - last.position <= NEAR
    if not (near or style.may_turn_to(statement)):
        return None
    factor = cohesion(candidate, draft, style.agreement)
    if not factor or repeats(statement, draft):
        return None
    factor *= style.fit(statement, draft.sentences) * style.merit(statement)
    factor *= ROUGH if candidate.rough and not statement.follows(last) else 1
    gain = factor * fsum(style.weights.get(each, 0) for each in statement.features - draft.covered)
    opener = draft.sentences[0]
    if (
        gain / statement.length
        <= LEAST_GAIN * style.agreement.weight(opener.features) / opener.length
    ):
        return None
    within = min(1.0, (words - draft.length) / statement.length)
    return Scored(
        draft.plus(candidate), scored.value + gain * within * PATIENCE ** len(draft.sentences)
    )
