"""Shares work between this process and a pool of others on this machine."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from multiprocessing.connection import wait
from time import monotonic
from typing import Any, TypeVar

# A thrifty pool takes one more job at a time for each such span that this process has worked.
THRIFT_SECONDS = 0.15
# For each process: enough to keep it busy while this one works, and little to wait for at the end.
QUEUED = 3
# Results that may wait behind one that a process is slow to bring.
MOST_WAITING = 256

Item = TypeVar("Item")
Result = TypeVar("Result")

log = logging.getLogger(__name__)


class Processes:
    """`most` counts this process too. If `thrifty`, a small night starts few others, or none."""

    def __init__(self, most: int = 1, *, thrifty: bool = False) -> None:
        self._others, self._thrifty = most - 1, thrifty
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: list[Future[Any]] = []
        self._worked = 0.0

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        waiting: deque[tuple[Future[Result], Callable[[], Result]]] = deque()
        jobs = (partial(work, item) for item in items)
        ahead = deque(islice(jobs, QUEUED * self._others + 1))
        while ahead:
            job = ahead.popleft()
            # The queue shortens as the items run out, so that all processes finish together.
            is_shared = self._queued() < min(self._room(), len(ahead))
            waiting.append(((is_shared and self._submit(job)) or self._do(job), job))
            while waiting and (waiting[0][0].done() or len(waiting) > MOST_WAITING):
                yield self._result(*waiting.popleft())
            ahead.extend(islice(jobs, 1))
        while waiting:
            yield self._result(*waiting.popleft())

    def prepare(self, load: Callable[[], object]) -> None:
        """Have a running process load a model, while this one does what cannot be shared."""
        if self._pool:
            self._submit(load)  # If it fails, so will the work, which then says why.

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _room(self) -> int:
        most = QUEUED * self._others
        return min(most, int(self._worked / THRIFT_SECONDS) - QUEUED) if self._thrifty else most

    def _queued(self) -> int:
        self._jobs = [job for job in self._jobs if not job.done()]
        return len(self._jobs)

    def _submit(self, job: Callable[[], Result]) -> Future[Result] | None:
        context = multiprocessing.get_context("spawn")
        self._pool = self._pool or ProcessPoolExecutor(self._others, context, _follow_parent)
        with suppress(BrokenExecutor):
            self._jobs.append(future := self._pool.submit(job))
            return future
        self._go_on_alone()
        return None

    def _do(self, job: Callable[[], Result]) -> Future[Result]:
        started, future = monotonic(), Future[Result]()
        future.set_result(job())
        self._worked += monotonic() - started
        return future

    def _result(self, future: Future[Result], job: Callable[[], Result]) -> Result:
        try:
            return future.result()
        except (BrokenExecutor, CancelledError):
            self._go_on_alone()
            return job()

    def _go_on_alone(self) -> None:
        if self._pool:
            log.warning("A worker died, perhaps for lack of memory. One process does the rest.")
            self.close()
            self._others, self._pool = 0, None


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does: a pool's workers outlive a SIGKILL."""

    def exit_with(sentinel: int) -> None:
        wait([sentinel])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=exit_with, args=(parent.sentinel,), daemon=True).start()
