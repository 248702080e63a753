"""Replaces a file so that a crash leaves the old content or the new, never a part."""

import os
import shutil
from pathlib import Path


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
