"""A filter's input and output."""

import json
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path

from pipeline.errors import NightdeskError
from pipeline.inputs.jsonl import STANDARD_INPUT, Record, Refusals, read_records

Files = list[Path] | None


def records(files: Files, kind: type[Record]) -> Iterator[Record]:
    refusals, any_good = Refusals(), False
    for path in files or [STANDARD_INPUT]:
        for record in read_records(path, kind, refusals):
            any_good = True
            yield record
    if refusals.counts and not any_good:
        raise NightdeskError("No line of the input could be used.")


def record_batches(files: Files, kind: type[Record], size: int) -> Iterator[list[Record]]:
    stream = records(files, kind)
    while batch := list(islice(stream, size)):
        yield batch


def emit(**answer: object) -> None:
    # In ASCII, so that no crawled character can drive a terminal.
    print(json.dumps(answer, default=datetime.isoformat), flush=True)
