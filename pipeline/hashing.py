"""Content hashes, for cache keys and for ids that stay the same from run to run."""

import hashlib

from pydantic_core import to_json


def digest_of(*parts: object) -> bytes:
    """Parts are anything that JSON can hold, dates, paths and dataclasses included."""
    return hashlib.sha256(to_json(parts, bytes_mode="hex")).digest()[:16]


def id_of(*parts: object) -> str:
    return digest_of(*parts)[:8].hex()
