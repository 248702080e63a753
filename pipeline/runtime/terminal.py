"""Progress bars on a terminal, plain log lines elsewhere. Both go to standard error."""

import logging
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from math import ceil
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

Item = TypeVar("Item")

# Control characters, and the marks that reorder a line, can drive a terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

# Without a terminal, a long stage says this often how far it has come.
LOG_SECONDS = 15
# A stage that has run for less than this has shown too little of its pace.
PACE_SECONDS = 2

log = logging.getLogger(__name__)


def printable(text: str) -> str:
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def time_left(seconds: float, done: float, total: float) -> str:
    """If the rest goes at the pace of what is done. Empty where that cannot be told."""
    if seconds < PACE_SECONDS or not 0 < done < total:
        return ""
    left = seconds * (total - done) / done
    return f"about {5 * ceil(left / 5)} s left" if left < 55 else f"about {left / 60:.0f} min left"


class _StandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time: while a bar is shown, Rich stands in for sys.stderr.
        stamp = "" if sys.__stderr__ and sys.__stderr__.isatty() else time.strftime("%H:%M:%S ")
        with suppress(OSError):  # A full or closed log must not stop the work.
            print(stamp + printable(record.getMessage()), file=sys.stderr)


def start_logging() -> None:
    """Show our own messages, and none of the libraries'."""
    logging.getLogger().handlers = [logging.NullHandler()]
    ours = logging.getLogger("pipeline")
    ours.handlers = [_StandardError()]
    ours.setLevel(logging.INFO)


class Stages:
    """Times the stages of a run and, unless it is quiet, shows how far each has to go."""

    def __init__(self, *, quiet: bool = False) -> None:
        self._seconds: dict[str, float] = {}
        self._quiet = quiet
        self._bar: Progress | None = None
        self._name = ""
        self._counting_since = self._logged_at = time.monotonic()

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self._name = name
        started = self._counting_since = self._logged_at = time.monotonic()
        if not self._quiet and sys.stderr.isatty():
            columns = TextColumn("{task.description:<10}"), BarColumn(), TaskProgressColumn()
            times = TimeElapsedColumn(), TextColumn("{task.fields[left]}")
            self._bar = Progress(*columns, *times, console=Console(stderr=True))
            self._bar.add_task(name, total=None, left="")
            self._bar.start()
        elif not self._quiet:
            log.info("%s: started", name)
        try:
            yield
            self.advance(1, 1)
        finally:
            self._seconds[name] = self._seconds.get(name, 0) + time.monotonic() - started
            if self._bar:
                self._bar.stop()
                self._bar = None

    def take_times(self) -> dict[str, float]:
        """The seconds that each stage took since the last call."""
        seconds, self._seconds = self._seconds, {}
        return seconds

    def advance(self, done: float, total: float, note: str = "") -> None:
        now = time.monotonic()
        left = time_left(now - self._counting_since, done, total)
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total, left=left)
        elif not self._quiet and (note or (left and now - self._logged_at >= LOG_SECONDS)):
            self._logged_at = now
            log.info(
                "%s", ", ".join(filter(None, [note or f"{self._name}: {done / total:.0%}", left]))
            )

    def track(self, items: Iterable[Item], total: int) -> Iterator[Item]:
        self._counting_since = time.monotonic()
        for done, item in enumerate(items):
            self.advance(done, total)
            yield item
