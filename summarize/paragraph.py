"""Search for the paragraph that is worth most and still reads as one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import fsum

from summarize.candidates import Candidate
from summarize.cohesion import Draft, cohesion, repeats
from summarize.records import Embed
from summarize.statements import Statement
from summarize.styles import Style

BEAM = 10
OVERRUN = 1.2
OPENER_MARGIN = 0.7
ROUGH, ASSUMING, SUPPORT_POWER = 0.7, 0.85, 0.08
# Each later sentence counts a little less, which brings the main facts forward.
PATIENCE = 0.92
# A sentence must bring this share of what the opener brings, word for word.
LEAST_GAIN = 0.05
REVISIONS = 6
# Cosines. Two outlets' opening sentences tell the same news, however their words differ.
REPEATED, LEAD_MARGINS, RELEVANT = 0.8, (0.16, 0.11, 0.08), 0.2

Clashes = set[tuple[Statement, Statement]]


@dataclass(frozen=True)
class Scored:
    draft: Draft
    value: float


def compose(
    candidates: Sequence[Candidate], style: Style, embed: Embed, words: int
) -> list[Statement]:
    """Embeddings are dear, so only the winning paragraph is checked by meaning, then revised."""
    vector = cache(lambda statement: embed([statement.text])[0])
    clashes: Clashes = set()
    for _ in range(REVISIONS):
        best = _search(candidates, style, words, clashes)
        found = {
            (one, other)
            for one, other in combinations(best, 2)
            if not other.follows(one)
            and _clash(float(vector(one) @ vector(other)), one, other, opener=one is best[0])
        }
        if not found:
            return best
        clashes |= found
    return best[: min(best.index(other) for _, other in found)]


def _clash(cosine: float, one: Statement, other: Statement, *, opener: bool) -> bool:
    """Does the `other` say the same again, or stray, as a teaser for another story does?"""
    if one.article == other.article:
        return cosine >= REPEATED
    return cosine >= REPEATED - LEAD_MARGINS[min(other.position, 2)] or (
        opener and cosine < RELEVANT
    )


def _search(
    candidates: Sequence[Candidate], style: Style, words: int, clashes: Clashes
) -> list[Statement]:
    beam = _openings(candidates, style, words)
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
    return list(max(finished, key=lambda each: each.value).draft.sentences) if finished else []


def _openings(candidates: Sequence[Candidate], style: Style, words: int) -> list[Scored]:
    openers = [each for each in candidates if not each.leans]
    openers = [each for each in openers if not each.short_names | each.subjects] or openers
    openers = [each for each in openers if each.statement.length <= words * OVERRUN] or openers
    appeal = {
        each: style.appeal(each.statement)
        * (ROUGH if each.rough or each.untidy else 1)
        * (1 + style.agreement.support(each.statement)) ** SUPPORT_POWER
        * ASSUMING ** len(each.assumes)
        for each in openers
    }
    least = OPENER_MARGIN * max(appeal.values(), default=0)
    return [Scored(Draft().plus(each), appeal[each]) for each in openers if appeal[each] >= least]


def _extended(scored: Scored, candidate: Candidate, style: Style, words: int) -> Scored | None:
    draft, statement = scored.draft, candidate.statement
    if draft.length + statement.length > words * OVERRUN:
        return None
    factor = cohesion(candidate, draft, style.agreement)
    if not factor or repeats(statement, draft):
        return None
    factor *= style.fit(statement, draft.sentences) * style.merit(statement)
    factor *= ROUGH if candidate.rough and not statement.follows(draft.sentences[-1]) else 1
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
