"""Decides a story's latest state: the newest thing that its news reports agree has happened."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.stories.linear import Weights, score
from pipeline.stories.state.accounts import Account
from pipeline.stories.state.currency import currency_features
from pipeline.stories.state.developments import development_features
from pipeline.stories.state.headlines import headline_features
from pipeline.stories.state.tolls import outdated
from pipeline.stories.state.wording import is_plain

# Who speaks for a story that has no report of a kind before it.
SPEAKING_ORDER = ("news", "live", "analysis", "feature", "opinion", "service")
# The most central reports are enough to tell the state, and each is compared with all others.
MOST_WITNESSES = 60
# The owner's choice of outlet yields only to a title that is this much better, in log odds.
LEEWAY = 4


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
    stale = outdated(accounts, speakers)
    candidates = speakers
    if read and old:
        news = [account for account in new if account.kind == "news" and account not in stale]
        if news and (
            (
                any(account.tolls for account in news)
                and outdated(old, speakers) > outdated(old, [s for s in speakers if not s.new])
            )
            or score(weights.development, development_features(news, old)) > 0
        ):
            candidates = new = news
        else:
            new = []
            candidates = speakers = speakers_of(old)
    leader = _leader(candidates, speakers, stale, weights)
    rows = zip(accounts, currency_features(accounts, leader), strict=True)
    current = {own for own, row in rows if score(weights.current, row) > 0} - stale | {leader}
    return State(leader, frozenset(current), frozenset(new))


def _leader(
    candidates: Sequence[Account],
    speakers: Sequence[Account],
    stale: set[Account],
    weights: Weights,
) -> Account:
    """The best title. Of those that tell its state about as well, the owner's choice of outlet."""
    candidates = [own for own in candidates if own not in stale] or candidates
    candidates = [own for own in candidates if is_plain(own)] or candidates
    rows = zip(candidates, headline_features(candidates, speakers), strict=True)
    merit = {own: score(weights.headline, row) for own, row in rows}
    best = max(candidates, key=merit.__getitem__)
    same_state = [
        own
        for own, row in zip(candidates, currency_features(candidates, best), strict=True)
        if own is best or (score(weights.current, row) > 0 and merit[best] - merit[own] < LEEWAY)
    ]
    return max(same_state, key=lambda own: (own.preference, merit[own]))
