"""Content hashes, for cache keys and for ids that stay the same from run to run."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

from pydantic_core import to_json


def digest_of(*parts: object) -> bytes:
    """Parts are anything that JSON can hold, dates, paths and dataclasses included."""
    return hashlib.sha256(to_json(parts, bytes_mode="hex")).digest()[:16]


def id_of(*parts: object) -> str:
    return digest_of(*parts)[:8].hex()


@cache
def code_version(package: str) -> str:
    """Changes with any file of the package, so an upgrade renews what that package computed."""
    folder = Path(str(files(package)))
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return id_of([hashlib.sha256(path.read_bytes()).digest() for path in paths])
