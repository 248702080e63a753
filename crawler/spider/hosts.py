"""The pace at which one host is asked."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from time import monotonic

from crawler.dates import parse_date
from crawler.spider.failures import FetchError, status_error

LONGEST_WAIT = 30  # A host that asks for a longer rest is left alone for the night.
MAX_FAILURES_IN_A_ROW = 5


class Host:
    """One request at a time, with a pause after each, and none once it has had enough."""

    def __init__(self, delay: float) -> None:
        self.delay = delay
        self._lock = asyncio.Lock()
        self._last = float("-inf")
        self._rest_until = float("-inf")
        self._failures = 0
        self._closed: FetchError | None = None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._lock:
            if self._closed:
                raise FetchError(str(self._closed), passing=True, status=self._closed.status)
            await asyncio.sleep(max(self._last + self.delay, self._rest_until) - monotonic())
            try:
                yield
            except FetchError as error:
                self._failures = self._failures + 1 if error.passing else 0
                if self._failures >= MAX_FAILURES_IN_A_ROW:
                    self._closed = error
                raise
            else:
                self._failures = 0
            finally:
                self._last = monotonic()

    def rest(self, status: int, retry_after: str) -> None:
        """Obey a 429 or 503, whose Retry-After gives seconds, a date or nothing."""
        if retry_after.isdecimal():
            seconds = float(retry_after)
        elif until := parse_date(retry_after):
            seconds = (until - datetime.now(UTC)).total_seconds()
        else:
            seconds = 10 * self.delay
        if seconds > LONGEST_WAIT:
            self._closed = status_error(status)
        self._rest_until = monotonic() + seconds
