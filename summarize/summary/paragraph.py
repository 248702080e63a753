"""Search for the paragraph that is worth most and still reads as one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import fsum

import numpy as np

from summarize.records import Embed
from summarize.summary.candidates import Candidate
from summarize.summary.cohesion import Draft, cohesion, repeats
from summarize.summary.opening import openers_of
from summarize.summary.parsed import ParsedSentences
from summarize.summary.shortlist import additions, sequels, usable_statements
from summarize.summary.summarizer import Summarizer
from summarize.text import Statement

# Words parsed in each round for each word of the summary, until it has this share of its length.
CHOICE, FULL = (1.3, 1.0, 1.0), 0.95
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
REVISIONS = 12
# Cosines. Two outlets' opening sentences tell the same news, however their words differ.
REPEATED, LEAD_MARGINS, MANY_MARGIN, RELEVANT = 0.8, (0.2, 0.12, 0.08), 0.04, 0.2
# A cosine plus a share of words. With few reports, a writer's next sentence has few rivals.
RESTATED, RESTATED_NEXT = 0.85, 1.0
# With this cosine to the opener and this share of its headline words, it is the main news again.
SAME_NEWS, SAME_HEADLINE = 0.5, 0.6

Clashes = set[tuple[Statement, Statement]]


@dataclass(frozen=True)
class Scored:
    draft: Draft
    value: float


def summary_of(
    summarizer: Summarizer, parsed: ParsedSentences, embed: Embed, words: int
) -> list[Statement]:
    """Parse the best openings, then what could add to them, and more only if that falls short."""
    usable = usable_statements(summarizer.agreement)
    openers = openers_of(usable, summarizer, parsed, embed, words * OVERRUN)
    if not openers:
        return []
    vector = cache(lambda statement: embed([statement.text])[0])
    said = [next(iter(openers)).statement]
    tried = sequels(usable, openers)
    clashes: Clashes = set()
    for share in CHOICE:
        unread = [statement for statement in usable if statement not in tried]
        tried += additions(unread, summarizer, said, share * words)
        said = _compose(openers, parsed.candidates(tried), summarizer, vector, words, clashes)
        if sum(statement.length for statement in said) >= FULL * words:
            break
    return said


def _compose(
    openers: Mapping[Candidate, float],
    candidates: Sequence[Candidate],
    summarizer: Summarizer,
    vector: Callable[[Statement], np.ndarray],
    words: int,
    clashes: Clashes,
) -> list[Statement]:
    """Embeddings are dear, so only the winning paragraph is checked by meaning, then revised."""
    tried = {opener: _search(opener, candidates, summarizer, words, clashes) for opener in openers}
    for _ in range(REVISIONS):
        winner = max(openers, key=lambda each: tried[each].value * openers[each] ** APPEAL_POWER)
        best = list(tried[winner].draft.sentences)
        found = {
            (one, other)
            for one, other in combinations(best, 2)
            if _clash(
                float(vector(one) @ vector(other)), one, other, summarizer, opener=one is best[0]
            )
        }
        if not found:
            return best
        clashes |= found
        tried[winner] = _search(winner, candidates, summarizer, words, clashes)
    return best[: min(best.index(other) for _, other in found)]


def _clash(
    cosine: float, one: Statement, other: Statement, summarizer: Summarizer, *, opener: bool
) -> bool:
    """Does the `other` say the same again, or stray, as a teaser for another story does?"""
    many = summarizer.agreement.many
    # Names make any two sentences of a story near in meaning, so the other words count too.
    sameness = cosine + len(other.common_stems & one.stems) / (len(other.common_stems) + 1)
    if other.follows(one) and not many:
        return sameness >= RESTATED_NEXT
    told, again = (summarizer.agreement.headline_weight(each) for each in (one, other))
    if many and opener and cosine >= SAME_NEWS and again > SAME_HEADLINE * told:
        return True
    margin = LEAD_MARGINS[min(other.position, 2)] + MANY_MARGIN * many
    retold = one.article != other.article and cosine >= REPEATED - margin
    strays = opener and cosine < RELEVANT and not summarizer.agreement.support(other)
    return sameness >= RESTATED or retold or strays


def _search(
    opener: Candidate,
    candidates: Sequence[Candidate],
    summarizer: Summarizer,
    words: int,
    clashes: Clashes,
) -> Scored:
    beam = [Scored(Draft().plus(opener), summarizer.agreement.weight(opener.statement.features))]
    finished = list(beam)
    while beam:
        longer = [
            extended
            for scored in beam
            if scored.draft.length < words
            for each in candidates
            if not any((said, each.statement) in clashes for said in scored.draft.sentences)
            and (extended := _extended(scored, each, summarizer, words))
        ]
        beam = sorted(longer, key=lambda each: -each.value / each.draft.length**0.5)[:BEAM]
        finished += beam
    return max(finished, key=lambda each: each.value)


def _extended(
    scored: Scored, candidate: Candidate, summarizer: Summarizer, words: int
) -> Scored | None:
    draft, statement = scored.draft, candidate.statement
    if draft.length + statement.length > words * OVERRUN:
        return None
    if not summarizer.admits(statement):
        return None
    last = draft.sentences[-1]
    near = statement.article == last.article and statement.position - last.position <= NEAR
    if not (near or summarizer.may_turn_to(statement)):
        return None
    factor = cohesion(candidate, draft, summarizer.agreement)
    if not factor or repeats(statement, draft):
        return None
    factor *= summarizer.fit(statement, draft.sentences) * summarizer.merit(statement)
    factor *= ROUGH if candidate.rough and not statement.follows(last) else 1
    gain = factor * fsum(
        summarizer.weights.get(each, 0) for each in statement.features - draft.covered
    )
    opener = draft.sentences[0]
    if (
        gain / statement.length
        <= LEAST_GAIN * summarizer.agreement.weight(opener.features) / opener.length
    ):
        return None
    within = min(1.0, (words - draft.length) / statement.length)
    return Scored(
        draft.plus(candidate), scored.value + gain * within * PATIENCE ** len(draft.sentences)
    )
