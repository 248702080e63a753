"""What sources and crawls that run at once agree on: who fetches what, and each host's pace."""

import threading
from collections.abc import Collection
from dataclasses import dataclass
from time import monotonic

from crawler.records import Peers

# A turn is one request, so a crawl that holds one for longer has hung.
LONGEST_TURN = 40
ASK_AGAIN = 0.05


class Claims:
    """Which source has taken up each page, picture and article, so that no other does too.

    They are those of one crawl, and of its peers if it has any. `source` is a source's address.
    """

    def __init__(self, peers: Peers | None = None) -> None:
        self._peers = peers
        self._taken: set[str] = set()

    def is_taken(self, key: str, source: str) -> bool:
        if key in self._taken:
            return True
        return self._peers is not None and self._peers.claimant(key) not in (None, source)

    def take(self, keys: Collection[str], source: str) -> bool:
        """All of the keys or, if one is taken, none."""
        if not self._taken.isdisjoint(keys) or (
            self._peers and not self._peers.claim(keys, source)
        ):
            return False
        self._taken.update(keys)
        return True

    def drop(self, key: str) -> None:
        self._taken.discard(key)
        if self._peers:
            self._peers.unclaim(key)


class ClaimKeeper:
    """The claims of all peers. A source that is crawled again finds its own still open to it."""

    def __init__(self) -> None:
        self._sources: dict[str, str] = {}
        self._lock = threading.Lock()

    def claim(self, keys: Collection[str], source: str) -> bool:
        with self._lock:
            if any(self._sources.get(key, source) != source for key in keys):
                return False
            self._sources.update(dict.fromkeys(keys, source))
            return True

    def unclaim(self, key: str) -> None:
        self._sources.pop(key, None)

    def claimant(self, key: str) -> str | None:
        return self._sources.get(key)


@dataclass
class _Pace:
    delay: float = 0  # The longest that any crawl knows of.
    last: float = float("-inf")  # When the last turn began, or ended if it has.
    rest_until: float = float("-inf")
    holder: object = None


class TurnKeeper:
    """Gives each host to one crawl at a time, with its delay between any two turns."""

    def __init__(self) -> None:
        self._paces: dict[str, _Pace] = {}
        self._lock = threading.Lock()

    def take_turn(self, crawl: object, site: str, delay: float) -> float:
        with self._lock:
            pace, now = self._paces.setdefault(site, _Pace()), monotonic()
            pace.delay = max(pace.delay, delay)
            if pace.holder and now < pace.last + LONGEST_TURN:
                return max(ASK_AGAIN, pace.delay)
            if (wait := max(pace.last + pace.delay, pace.rest_until) - now) > 0:
                return wait
            pace.holder, pace.last = crawl, now
            return 0

    def end_turn(self, crawl: object, site: str, rest: float) -> None:
        with self._lock:
            if (pace := self._paces[site]).holder == crawl:
                pace.holder, pace.last = None, monotonic()
                pace.rest_until = max(pace.rest_until, pace.last + rest)

    def slow_down(self, site: str, delay: float) -> None:
        with self._lock:
            pace = self._paces.setdefault(site, _Pace())
            pace.delay = max(pace.delay, delay)

    def end_turns(self, crawl: object) -> None:
        """For a crawl that has ended, perhaps in the middle of a request."""
        for site in list(self._paces):
            self.end_turn(crawl, site, 0)
