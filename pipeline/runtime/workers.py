"""Runs per-article and per-story work in this process, in others beside it, or on a cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from pipeline.runtime.capacity import room_for
from pipeline.runtime.dask_cluster import Cluster, dask_executor
from pipeline.runtime.processes import Processes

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
    processes: Processes = field(default_factory=Processes)  # These work if no executor does.

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Results in the order of the items. `work` and the items must be picklable."""
        if not self.executor:
            yield from self.processes.map(work, items)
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
def open_workers(workers: int | str | None, megabytes: int = 1) -> Iterator[Workers]:
    """So many local processes, or the Dask cluster at this address.

    With neither, as many processes of `megabytes` as the work repays and the machine has room for.
    """
    if isinstance(workers, str):
        with dask_executor(workers) as (executor, count, check, cluster):
            yield Workers(executor, count, check, cluster=cluster)
        return
    with closing(Processes(workers or room_for(megabytes), thrifty=not workers)) as processes:
        yield Workers(processes=processes)
