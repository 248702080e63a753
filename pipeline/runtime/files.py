"""Files that a crash leaves whole, and a lock on a folder that dies with its holder."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pipeline.runtime.errors import NightdeskError, UsageError


def write_atomically(path: Path, data: bytes, scratch: Path | None = None) -> None:
    """The draft is made in `scratch`, which must be on the same disk; by default, beside it."""
    draft = (scratch or path.parent) / f".{path.name}.new"
    try:
        with draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
