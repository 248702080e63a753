"""Runs per-article and per-story work in this process, or through an executor."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import TypeVar

from pipeline.runtime.dask_cluster import Cluster, dask_executor
from pipeline.runtime.errors import NightdeskError

QUEUED_A_WORKER = 8
CHECK_SECONDS = 10

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Workers:
    executor: Executor | None = None
    count: int = 1
    # Called while a result is awaited. It raises if the result can no longer come.
    check: Callable[[], None] = lambda: None
    cluster: Cluster | None = None

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Results in the order of the items. `work` and the items must be picklable."""
        if not self.executor:
            yield from map(work, items)
            return
        # Executor.map would make and hold every item at once.
        waiting: deque[Future[Result]] = deque()
        for item in items:
            waiting.append(self.executor.submit(work, item))
            if len(waiting) > QUEUED_A_WORKER * self.count:
                yield self._result(waiting.popleft())
        yield from map(self._result, waiting)

    def _result(self, future: Future[Result]) -> Result:
        while not futures.wait([future], CHECK_SECONDS).done:
            self.check()
        return future.result()


def batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


@contextmanager
def open_workers(workers: int | str) -> Iterator[Workers]:
    """So many local processes, or the Dask cluster at this address."""
    if isinstance(workers, str):
        with dask_executor(workers) as (executor, count, check, cluster):
            yield Workers(executor, count, check, cluster=cluster)
    elif workers == 1:
        yield Workers()
    else:
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
        try:
            yield Workers(pool, workers)
        except BrokenExecutor:
            raise NightdeskError(
                "A worker process died, perhaps for lack of memory. Run again with fewer --workers."
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does: a pool's workers outlive a SIGKILL."""

    def exit_with(sentinel: int) -> None:
        wait([sentinel])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=exit_with, args=(parent.sentinel,), daemon=True).start()
