"""What was worked out from some articles is kept, so a story that has not changed costs little."""

from collections.abc import Callable
from typing import Any

from pipeline.runtime import code_version, digest_of
from pipeline.storage import Cache


def remembered(cache: Cache | None, inputs: object, make: Callable[[], object]) -> Any:
    """What `make` gives, which JSON must hold. `inputs` name it, and have all that it reads."""
    if cache is None:
        return make()
    version = code_version("pipeline.stories"), code_version("summarize")
    return cache.remembered(digest_of(version, inputs), make)
