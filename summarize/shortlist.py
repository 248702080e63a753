"""Choose the few sentences that are worth parsing."""

from collections.abc import Sequence
from math import fsum

from summarize.agreement import Agreement
from summarize.statements import Feature, Statement
from summarize.styles import Style
from summarize.wording import is_chatty, is_usable, leans

MOST_REPORTS = 24
POOL = 70
OPENERS = 4
# How many sentences after each of the best openers are taken with it.
SEQUELS = (3, 1)
# What is left of a word's weight each time that the shortlist takes it.
FADING = 0.6
SAME_SENTENCE = 0.7


def usable_statements(agreement: Agreement) -> list[Statement]:
    """Those of the most central news reports. Opinion and live pages stand in for none."""
    news: list[list[Statement]] = []
    others: list[list[Statement]] = []
    for report, statements in zip(agreement.reports, agreement.statements, strict=True):
        if len(news) < MOST_REPORTS and (usable := list(filter(is_usable, statements))):
            (others if report.opinion or report.live else news).append(usable)
    found = [statement for usable in news or others[:MOST_REPORTS] for statement in usable]
    return [statement for statement in found if not (news and is_chatty(statement))] or found


def shortlist(usable: Sequence[Statement], style: Style, words: int) -> list[Statement]:
    """About `words` words, in reading order: the best openings, then the most varied good rest."""
    openers = sorted((s for s in usable if s.position < 4 and not leans(s)), key=style.appeal)
    chosen = openers[: -min(OPENERS, max(words // 100, 1)) - 1 : -1]
    for opener, count in zip(chosen[:], SEQUELS, strict=False):
        later = [s for s in usable if s.article == opener.article and s.position > opener.position]
        chosen += [statement for statement in later[:count] if statement not in chosen]
    left = dict(style.weights)

    def promise(statement: Statement) -> float:
        worth = fsum(left.get(feature, 0) for feature in statement.features)
        return worth * style.merit(statement) / statement.length**0.7

    for statement in chosen:
        _fade(left, statement)
    pool = sorted((s for s in usable if s not in chosen), key=promise, reverse=True)[:POOL]
    leaning = set(filter(leans, pool))
    while sum(statement.length for statement in chosen) < words:
        free = [s for s in pool if s not in leaning or any(map(s.follows, chosen))]
        if not free:
            break
        best = max(free, key=promise)
        pool.remove(best)
        if not any(_is_twin(best, statement) for statement in chosen):
            chosen.append(best)
            _fade(left, best)
    return sorted(chosen, key=lambda statement: (statement.article, statement.position))


def _fade(weights: dict[Feature, float], statement: Statement) -> None:
    for feature in statement.features & weights.keys():
        weights[feature] *= FADING


def _is_twin(one: Statement, other: Statement) -> bool:
    return len(one.stems & other.stems) >= SAME_SENTENCE * len(one.stems | other.stems)
