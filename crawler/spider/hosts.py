"""The pace at which one host is asked."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from math import inf
from time import monotonic

from crawler.dates import parse_date
from crawler.records import Peers
from crawler.spider.failures import FetchError

LONGEST_WAIT = 30  # A host that asks for a longer rest is left alone for the night.
MAX_FAILURES_IN_A_ROW = 5


def retry_after(value: str) -> float | None:
    """The seconds that a Retry-After header asks for, as a number or as a date."""
    if value.isdecimal():
        return min(float(value), 10**8)
    until = parse_date(value)
    return (until - datetime.now(UTC)).total_seconds() if until else None


class Host:
    """One request at a time, with a pause after each, and none after repeated failures."""

    def __init__(
        self, site: str, delay: float, closed: FetchError | None = None, peers: Peers | None = None
    ) -> None:
        self._site, self._peers = site, peers
        self.delay = delay
        self._closed = closed
        self._lock = asyncio.Lock()
        self._last = self._rest_until = -inf
        self._failures = 0

    @asynccontextmanager
    async def turn(self, deadline: float) -> AsyncIterator[None]:
        async with self._lock:
            if self._closed:
                raise replace(self._closed, passing=True)
            await self._wait(max(self._last + self.delay, self._rest_until) - monotonic(), deadline)
            # Other crawls may be asking this host too, as for a picture agency's files.
            while self._peers and (seconds := self._peers.take_turn(self._site, self.delay)):
                await self._wait(seconds, deadline)
            try:
                yield
            except FetchError as error:
                self._failures = self._failures + 1 if error.passing or error.blocked else 0
                if self._failures >= MAX_FAILURES_IN_A_ROW:
                    self._closed = error
                raise
            else:
                self._failures = 0
            finally:
                self._last = monotonic()
                if self._peers:
                    rest = inf if self._closed else max(0, self._rest_until - self._last)
                    self._peers.end_turn(self._site, rest)

    async def _wait(self, seconds: float, deadline: float) -> None:
        if seconds == inf:
            raise FetchError("the site has asked for a rest, or keeps failing", passing=True)
        if monotonic() + seconds > deadline and (pause := max(self.delay, seconds)) > LONGEST_WAIT:
            reason = f"out of time: the site wants {pause:.0f} seconds between requests"
            raise FetchError(reason, "Raise crawl.seconds_per_source", passing=True)
        await asyncio.sleep(max(0, seconds))

    def slow_down(self, delay: float) -> None:
        self.delay = max(self.delay, delay)
        if self._peers:
            self._peers.slow_down(self._site, self.delay)

    def rest(self, seconds: float, cause: FetchError) -> None:
        self._rest_until = monotonic() + seconds
        if seconds > LONGEST_WAIT:
            self._closed = cause
