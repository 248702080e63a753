"""Paces hosts among several crawls, each in a process or on a machine of its own."""

import threading
from dataclasses import dataclass
from time import monotonic

# A turn is one request, so a crawl that holds one for longer has hung.
LONGEST_TURN = 40
ASK_AGAIN = 0.05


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
