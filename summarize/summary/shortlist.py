"""Choose the few sentences that are worth parsing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from math import fsum

from summarize.summary.candidates import Candidate
from summarize.summary.cohesion import Draft, repeats, retells
from summarize.summary.summarizer import Summarizer
from summarize.text import Agreement, Feature, Statement, is_informal, is_usable, needs_context

MOST_REPORTS = 24
POOL = 70
# How many sentences after each opener are taken with it.
SEQUELS = (5, 3, 3)
# What is left of a word's weight each time that the shortlist takes it.
FADING = 0.6
SAME_SENTENCE = 0.7


def usable_statements(agreement: Agreement) -> list[Statement]:
    """Those of the most central new reports of news. Only for want of them, of older or other."""
    ranks: defaultdict[tuple[bool, bool], list[list[Statement]]] = defaultdict(list)
    for report, statements in zip(agreement.reports, agreement.statements, strict=True):
        peers = ranks[report.opinion or report.live, not report.new]
        if len(peers) < MOST_REPORTS and (usable := list(filter(is_usable, statements))):
            peers.append(usable)
    best = min((rank for rank, peers in ranks.items() if peers), default=(False, False))
    found = [statement for usable in ranks[best] for statement in usable]
    personal, _ = best
    return [statement for statement in found if personal or not is_informal(statement)] or found


def sequels(usable: Sequence[Statement], openers: Iterable[Candidate]) -> list[Statement]:
    """What each opener's own writer says next."""
    found: list[Statement] = []
    for opener, count in zip(openers, SEQUELS, strict=False):
        first = opener.statement
        later = [s for s in usable if s.article == first.article and s.position > first.position]
        found += later[:count]
    return list(dict.fromkeys(found))


def additions(
    unread: Sequence[Statement], summarizer: Summarizer, said: Sequence[Statement], words: float
) -> list[Statement]:
    """About `words` words that promise to add most, and most varied, to what is `said`."""
    draft = Draft(tuple(said), frozenset().union(*(each.features for each in said)))
    left = dict(summarizer.weights)

    def promise(statement: Statement) -> float:
        worth = fsum(left.get(feature, 0) for feature in statement.features)
        return worth * summarizer.merit(statement) / statement.length**0.7

    def may_add(statement: Statement) -> bool:
        if any(_is_twin(statement, other) for other in chosen):
            return False
        if not any(map(statement.follows, [*said, *chosen])) and (
            needs_context(statement) or not summarizer.may_turn_to(statement)
        ):
            return False
        return summarizer.admits(statement) and summarizer.fit(statement, said) > 0

    def is_fresh(statement: Statement) -> bool:
        passed = any(
            s.article == statement.article and s.position > statement.position for s in said
        )
        return not (
            passed or repeats(statement, draft) or retells(statement, draft, summarizer.agreement)
        )

    for statement in said:
        _fade(left, statement)
    pool = list(islice(filter(is_fresh, sorted(unread, key=promise, reverse=True)), POOL))
    chosen: list[Statement] = []
    while sum(statement.length for statement in chosen) < words:
        pool.sort(key=promise, reverse=True)
        if not (best := next(filter(may_add, pool), None)):
            break
        pool.remove(best)
        chosen.append(best)
        _fade(left, best)
    return chosen


def _fade(weights: dict[Feature, float], statement: Statement) -> None:
    for feature in statement.features & weights.keys():
        weights[feature] *= FADING


def _is_twin(one: Statement, other: Statement) -> bool:
    return len(one.stems & other.stems) >= SAME_SENTENCE * len(one.stems | other.stems)
