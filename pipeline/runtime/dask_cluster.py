"""`--scheduler`: an executor whose workers are those of a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from dataclasses import dataclass

from pipeline.runtime.errors import NightdeskError, UsageError
from pipeline.runtime.network import is_loopback

CONNECT_SECONDS = 10
# Long enough for a worker that died to be started again.
WORKER_SECONDS = 60


@dataclass(frozen=True)
class Cluster:
    own_host: str  # This machine's address on the cluster's network.
    is_remote: bool  # Some worker is on another machine.


@contextmanager
def dask_executor(address: str) -> Iterator[tuple[Executor, int, Callable[[], None], Cluster]]:
    """The executor, its count of workers, a check that raises when none is left, and its place."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import get_address_host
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
        hosts = [get_address_host(worker) for worker in client.nthreads()]
        here = get_address_host(client.scheduler_comm.comm.local_address)
        cluster = Cluster(here, not all(host == here or is_loopback(host) for host in hosts))
        try:
            yield client.get_executor(pure=False), len(hosts), check, cluster
        except KilledWorker:
            raise failure("saw one task end several workers, perhaps for lack of memory") from None
        except CancelledError:
            raise failure("was lost") from None
