"""Keeps two runs from working in one folder. The lock dies with its holder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pipeline.runtime.errors import NightdeskError, UsageError


@contextmanager
def locked(data: Path, holder: str = "run") -> Iterator[None]:
    if data.exists() and not data.is_dir():
        raise UsageError(f"{data} is a file. Name a folder with --data.")
    data.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(data / f"{holder}.lock").acquire(blocking=False)
    except Timeout:
        raise NightdeskError(
            f"Another {holder} is working in {data}. Stop it, or let it end."
        ) from None
    with held:
        yield


def is_locked(data: Path) -> bool:
    """Whether a run is working in the folder."""
    try:
        with locked(data):
            return False
    except NightdeskError:
        return True
