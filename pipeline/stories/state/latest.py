"""Decides a story's latest state: the newest thing that its news reports agree has happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from pipeline.stories.linear import Weights, score
from pipeline.stories.state.accounts import Account
from pipeline.stories.state.currency import currency_features
from pipeline.stories.state.developments import development_features
from pipeline.stories.state.headlines import headline_features
from pipeline.stories.state.tolls import outdated
from pipeline.stories.state.wording import is_aside, is_plain, is_preview

# Who speaks for a story that has no report of a kind before it.
SPEAKING_ORDER = ("news", "live", "analysis", "feature", "opinion", "service")
# The most central reports are enough to tell the state, and each is compared with all others.
MOST_WITNESSES = 60
# The owner's choice of outlet yields only to a title that is this much better, in log odds.
LEEWAY = 3


@dataclass(frozen=True)
class State:
    leader: Account  # Its title is the headline.
    current: frozenset[Account]  # All but previews and reports of earlier states.
    fresh: frozenset[Account]  # Tonight's reports of it. None, if they only retell.


def speakers_of(accounts: Sequence[Account]) -> list[Account]:
    kind = min((account.kind for account in accounts), key=SPEAKING_ORDER.index)
    own = [account for account in accounts if account.kind == kind]
    return sorted(own, key=lambda account: not account.new)[:MOST_WITNESSES]


def latest_state(accounts: Sequence[Account], weights: Weights, *, read: bool) -> State:
    """`accounts` come most central first. The story was `read` if a front page has told it."""
    speakers = speakers_of(accounts)
    old = [account for account in accounts if not account.new]
    new = [account for account in speakers if account.new]
    if len(accounts) == 1:
        return State(accounts[0], frozenset(accounts), frozenset(new))
    stale = _overtaken(speakers)
    candidates = speakers
    if read and old:
        news = [account for account in new if account.kind == "news" and account not in stale]
        news = [account for account in news if is_plain(account) or not account.article.title]
        if news and _is_development(news, old, stale, weights):
            candidates = new = news
        else:
            new = []
            candidates = speakers = speakers_of(old)
    leader = _leader(candidates, speakers, stale, weights)
    current = {leader, *(own for own in _same_state(accounts, leader, weights) if own not in stale)}
    return State(leader, frozenset(current), frozenset(new))


def _overtaken(speakers: Sequence[Account]) -> set[Account]:
    """Those with an outdated toll, and the previews that were all there was before a result."""
    found = outdated(speakers)
    for result in speakers:
        before = [own for own in speakers if own.hours_after(result) < 0]
        if before and not is_aside(result) and all(is_preview(own, result) for own in before):
            found.update(before)
    return found


def _is_development(
    new: Sequence[Account], old: Sequence[Account], stale: set[Account], weights: Weights
) -> bool:
    """A changed toll and an awaited result are always news, though their words are yesterday's."""
    told = speakers_of(old)
    if (passed := stale.intersection(told)) and not passed <= _overtaken(told):
        return True
    return score(weights.development, development_features(new, old)) > 0


def _same_state(accounts: Sequence[Account], leader: Account, weights: Weights) -> list[Account]:
    return [
        own
        for own, row in zip(accounts, currency_features(accounts, leader), strict=True)
        if own is leader or (score(weights.current, row) > 0 and not is_preview(own, leader))
    ]


def _leader(
    candidates: Sequence[Account],
    speakers: Sequence[Account],
    stale: set[Account],
    weights: Weights,
) -> Account:
    """The best title. Among those of its state, the owner's language and choice of outlet count."""
    candidates = [own for own in candidates if own not in stale] or candidates
    candidates = [own for own in candidates if is_plain(own)] or candidates
    rows = zip(candidates, headline_features(candidates, speakers), strict=True)
    merit = {own: score(weights.headline, row) + log(own.news_chance + 0.01) for own, row in rows}
    best = max(candidates, key=merit.__getitem__)
    same_state = _same_state(candidates, best, weights)
    first = min(own.language_rank for own in same_state)
    readable = [own for own in same_state if own.language_rank == first]
    readable = [own for own in readable if own is best or not is_aside(own)] or readable
    return max(readable, key=lambda own: merit[own] + LEEWAY * own.preference)
