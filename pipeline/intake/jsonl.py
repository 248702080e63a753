"""JSON Lines, gzipped or not. A bad line is reported with its number, and reading goes on."""

import gzip
import json
import logging
import re
import sys
import zlib
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from pathlib import Path
from typing import IO, Any, TypeVar, cast

from pydantic import BaseModel, ValidationError

from pipeline.runtime import NightdeskError, UsageError

MAX_LINE_BYTES = 32 << 20
MAX_FILE_BYTES = 64 << 20
BUFFER_BYTES = 1 << 20  # A line may hold a whole page.
GZIP_MAGIC = b"\x1f\x8b"
STANDARD_INPUT = Path("-")
_ARRAY_OF_OBJECTS = re.compile(rb"(?:\xef\xbb\xbf)?\s*\[\s*\{")
_GZIP_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile)

Parsed = TypeVar("Parsed", bound=BaseModel)

log = logging.getLogger(__name__)


@dataclass
class Refusals:
    """Reports each piece of input that is skipped, and counts them by kind."""

    counts: Counter[str] = field(default_factory=Counter)

    def add(self, kind: str, place: str, cause: str) -> None:
        self.counts[kind] += 1
        log.warning("%s: skipped: %s", place, cause)


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """The file's bytes, unpacked if they are gzipped."""
    with ExitStack() as stack:
        try:
            file: Any = (
                sys.stdin.buffer
                if path == STANDARD_INPUT
                else stack.enter_context(path.open("rb", BUFFER_BYTES))
            )
        except OSError as error:
            raise UsageError(f"{path} cannot be read: {error.strerror}. Check the path.") from None
        if file.peek(2)[:2] == GZIP_MAGIC:
            file = stack.enter_context(gzip.open(file))
        yield cast(IO[bytes], file)


def read_whole(path: Path) -> bytes:
    """A page or feed. NightdeskError if it is damaged or past the limit."""
    with opened(path) as file:
        try:
            data = file.read(MAX_FILE_BYTES + 1)
        except _GZIP_ERRORS:
            raise NightdeskError(f"{path} is a damaged gzip file.") from None
    if len(data) > MAX_FILE_BYTES:
        raise NightdeskError(f"{path} is over {MAX_FILE_BYTES >> 20} MB.")
    return data


def read_records(
    path: Path, kind: type[Parsed], refusals: Refusals, zone: tzinfo = UTC
) -> Iterator[Parsed]:
    name = "standard input" if path == STANDARD_INPUT else str(path)
    place = "line 0"
    with opened(path) as file:
        try:
            for place, line in _pieces(file):
                try:
                    if line is None or line.removeprefix(BOM_UTF8).strip():
                        yield _record(line, kind, zone)
                except ValueError as error:
                    refusals.add("bad line", f"{name}, {place}", str(error))
        except _GZIP_ERRORS:
            cause = "the rest of the gzip file is damaged or missing"
            refusals.add("damaged file", f"{name}, after {place}", cause)


def _pieces(file: Any) -> Iterator[tuple[str, bytes | None]]:
    """The lines; or, where the records were saved as one JSON array, its items."""
    if _ARRAY_OF_OBJECTS.match(file.peek(64)):
        whole = file.read(MAX_LINE_BYTES + 1)
        try:
            items = [json.dumps(item).encode() for item in json.loads(whole)]
        except (ValueError, RecursionError):  # Reading it as a record names the cause.
            yield "the JSON array", whole if len(whole) <= MAX_LINE_BYTES else None
        else:
            yield from ((f"item {number}", item) for number, item in enumerate(items, 1))
    else:
        yield from ((f"line {number}", line) for number, line in enumerate(_lines(file), 1))


def _lines(file: IO[bytes]) -> Iterator[bytes | None]:
    """None stands for a line past the limit, which is never held in memory whole."""
    while line := file.readline(MAX_LINE_BYTES + 1):
        if len(line) <= MAX_LINE_BYTES:
            yield from line.splitlines() if b"\r" in line else [line.removesuffix(b"\n")]
            continue
        while line and not line.endswith(b"\n"):
            line = file.readline(1 << 20)
        yield None


def _record(line: bytes | None, kind: type[Parsed], zone: tzinfo) -> Parsed:
    if line is None:
        raise ValueError(f"it is over {MAX_LINE_BYTES >> 20} MB")
    try:
        return kind.model_validate(json.loads(line.decode("utf-8-sig")), context=zone)
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text. Save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON ({error.msg}: column {error.colno})") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValidationError as invalid:
        raise ValueError("; ".join(map(_explain, invalid.errors()[:3]))) from None


def _explain(error: Any) -> str:
    key = ".".join(map(str, error["loc"]))
    if error["type"] == "missing":
        return f"{key} is missing"
    if error["type"] == "model_type":
        return f"{key or 'it'} is not a JSON object"
    cause = error["ctx"]["error"] if error["type"] == "value_error" else error["msg"].lower()
    return f"{key}: {cause}" if key else str(cause)
