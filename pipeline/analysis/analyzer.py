"""What every kind of analysis needs, and the one way in which work is done only once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pipeline.analysis.languages import warn_of_limits
from pipeline.analysis.models import Models
from pipeline.runtime import DATA_FOLDER, Stages, Workers, batches, find_config, language_codes
from pipeline.storage import Cache, temporary_cache

Item = TypeVar("Item")

BATCH = 16


@dataclass(frozen=True)
class Analyzer:
    models: Models
    cache: Cache
    workers: Workers
    stages: Stages
    data: Path  # The folder that may hold the owner's weights.
    home: str = "US"

    def cached(
        self,
        work: Callable[[Sequence[Item]], list[bytes]],
        keys: Sequence[bytes],
        item_at: Callable[[int], Item],
        batch: int = BATCH,
    ) -> list[bytes]:
        """The result under each key. Only items with no cached result are made and worked on."""
        results = self.cache.get(keys)
        missing: Mapping[bytes, int] = {k: i for i, k in enumerate(keys) if k not in results}
        parts = batches(list(missing), batch)
        jobs = ([item_at(missing[key]) for key in part] for part in parts)
        done = self.stages.track(self.workers.map(work, jobs), len(parts))
        for part, values in zip(parts, done, strict=True):
            fresh = dict(zip(part, values, strict=True))
            self.cache.put(fresh)
            results |= fresh
        return [results[key] for key in keys]


@contextmanager
def standalone_analyzer(
    data: Path | None = None, language: str | None = None, home: str | None = None
) -> Iterator[Analyzer]:
    """An analyzer with no archive, for the stage commands. What is not given is as configured."""
    config = find_config(None)
    models = Models(config.models, language_codes(language or config.language))
    warn_of_limits(models)
    with temporary_cache() as cache:
        yield Analyzer(
            models,
            cache,
            Workers(),
            Stages(quiet=True),
            data or Path(DATA_FOLDER),
            home or config.home,
        )
