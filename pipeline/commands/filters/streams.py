"""A filter's input and output."""

import json
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path

from pipeline.intake import STANDARD_INPUT, Parsed, Refusals, read_records
from pipeline.runtime import NightdeskError

Files = list[Path] | None


def records(files: Files, kind: type[Parsed]) -> Iterator[Parsed]:
    refusals, any_good = Refusals(), False
    for path in files or [STANDARD_INPUT]:
        for record in read_records(path, kind, refusals):
            any_good = True
            yield record
    if refusals.counts and not any_good:
        raise NightdeskError("No line of the input could be used.")


def record_batches(files: Files, kind: type[Parsed], size: int) -> Iterator[list[Parsed]]:
    stream = records(files, kind)
    while batch := list(islice(stream, size)):
        yield batch


def emit(**answer: object) -> None:
    # In ASCII, so that no crawled character can drive a terminal.
    print(json.dumps(answer, default=datetime.isoformat), flush=True)
