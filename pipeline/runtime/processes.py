"""Shares work between this process and others on this machine, started when it repays them."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing.connection import wait
from typing import Any, TypeVar

# The least work that is worth a new process, and one that has only a model left to load.
# Like the estimates of work, they are in seconds of a 2 GHz core: only their ratios matter.
START_SECONDS, LOAD_SECONDS = 2, 0.75
# Enough to keep a process busy while this one works, and little to wait for at the end.
QUEUED = 3
# Results that may wait behind one that a process is slow to bring.
MOST_WAITING = 256

Item = TypeVar("Item")
Result = TypeVar("Result")

log = logging.getLogger(__name__)


class _Process:
    def __init__(self) -> None:
        self.pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
        self.loaded: set[Callable[[], object]] = set()
        self._jobs: list[Future[Any]] = []

    def submit(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        try:
            job = self.pool.submit(work, *arguments)
        except BrokenExecutor as error:
            job = Future()
            job.set_exception(error)
        self._jobs.append(job)
        return job

    def queued(self) -> int:
        self._jobs = [job for job in self._jobs if not job.done()]
        return len(self._jobs)


class Processes:
    """`most` counts this process too. If `thrifty`, a small job gets fewer, or this one alone."""

    def __init__(self, most: int = 1, *, thrifty: bool = False) -> None:
        self._most, self._thrifty = most, thrifty
        self._started: list[_Process] = []

    def map(
        self, work: Callable[[Item], Result], items: Iterable[Item], seconds: float
    ) -> Iterator[Result]:
        waiting: deque[tuple[Future[Result], Callable[[], Result]]] = deque()
        items = iter(items)
        ahead = deque(islice(items, QUEUED))
        while ahead:
            item = ahead.popleft()
            idlest = min(self._others(seconds), key=_Process.queued, default=None)
            # Queues shorten as the items run out, so that all processes finish together.
            if idlest and idlest.queued() <= len(ahead):
                job = idlest.submit(work, item)
            else:
                job = Future()
                job.set_result(work(item))
            waiting.append((job, partial(work, item)))
            while waiting and (waiting[0][0].done() or len(waiting) > MOST_WAITING):
                yield self._result(*waiting.popleft())
            ahead.extend(islice(items, 1))
        while waiting:
            yield self._result(*waiting.popleft())

    def _result(self, job: Future[Result], again: Callable[[], Result]) -> Result:
        try:
            return job.result()
        except (BrokenExecutor, CancelledError):
            if self._started:
                log.warning("A worker died, perhaps for lack of memory. One process does the rest.")
                self.close()
                self._most, self._started = 1, []
            return again()

    def prepare(self, load: Callable[[], object], seconds: float = 0) -> None:
        """Have the others load a model, while this one does what cannot be shared.

        Those that `seconds` of coming work repay are started for it.
        """
        if seconds:
            self._others(seconds)
        for process in self._started:
            if load not in process.loaded:
                process.loaded.add(load)
                process.submit(load)  # If it fails, so will the work, which then says why.

    def while_loading(self, load: Callable[[], object], work: Callable[[], Result]) -> Result:
        """Have another process do work that cannot be shared, while this one loads a model.

        If none is running, this one does the work and loads nothing.
        """
        if not self._started:
            return work()
        job = self._started[0].submit(work)
        self.prepare(load)
        load()
        return self._result(job, work)

    def close(self) -> None:
        for process in self._started:
            process.pool.shutdown(cancel_futures=True)

    def _others(self, seconds: float) -> list[_Process]:
        """Always the first few, so that each model is loaded in as few as will do."""
        count = self._most
        if self._thrifty:
            running = min(len(self._started) + 1, seconds / LOAD_SECONDS)
            count = int(min(count, max(running, seconds / START_SECONDS)))
        while len(self._started) < count - 1:
            self._started.append(_Process())
        return self._started[: max(count - 1, 0)]


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does: a pool's workers outlive a SIGKILL."""

    def exit_with(sentinel: int) -> None:
        wait([sentinel])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=exit_with, args=(parent.sentinel,), daemon=True).start()
