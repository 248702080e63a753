"""`--scheduler`: an executor whose workers are those of a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager

from pipeline.runtime.errors import NightdeskError, UsageError

CONNECT_SECONDS = 10
# Long enough for a worker that died to be started again.
WORKER_SECONDS = 60


@contextmanager
def dask_executor(address: str) -> Iterator[tuple[Executor, int, Callable[[], None]]]:
    """The executor, its number of workers, and a check that raises when none is left."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise UsageError(
            "--scheduler needs Dask. In nightdesk's folder, run: pip install '.[dask]'"
        ) from None

    def failure(cause: str) -> NightdeskError:
        return NightdeskError(f"The Dask scheduler at {address} {cause}. Finished work is kept.")

    def check() -> None:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise failure(f"has had no worker for {WORKER_SECONDS} seconds") from None
        except (OSError, RuntimeError, AttributeError):  # A closed client has no `scheduler`.
            raise failure("was lost") from None

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except ValueError:
        raise UsageError(f"--scheduler {address}: write it as tcp://host:8786") from None
    except OSError:
        raise failure("does not answer") from None
    with client:
        check()
        try:
            yield client.get_executor(pure=False), len(client.nthreads()), check
        except KilledWorker:
            raise failure("saw one task end several workers, perhaps for lack of memory") from None
        except CancelledError:
            raise failure("was lost") from None
