"""Keeps two runs from working in one folder. The lock dies with its holder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pipeline.errors import NightdeskError, UsageError


@contextmanager
def locked(data: Path) -> Iterator[None]:
    if data.exists() and not data.is_dir():
        raise UsageError(f"{data} is a file. Name a folder with --data.")
    data.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(data / "lock").acquire(blocking=False)
    except Timeout:
        raise NightdeskError(f"Another run is working in {data}. Wait for it to end.") from None
    with held:
        yield
