"""What was worked out from some articles is kept, so a story that has not changed costs little."""

from collections.abc import Callable
from typing import Any

from pipeline.runtime import code_version, digest_of
from pipeline.storage import Cache

# All of nightdesk's code and weights, so that a change to any of it renews what is kept.
PACKAGES = ("pipeline", "summarize", "categorize", "crawler")


def remembered(cache: Cache | None, inputs: object, make: Callable[[], object]) -> Any:
    """What `make` gives, which JSON must hold. `inputs` name it, and have all that it reads."""
    if cache is None:
        return make()
    versions = [code_version(package) for package in PACKAGES]
    return cache.remembered(digest_of(versions, inputs), make)
