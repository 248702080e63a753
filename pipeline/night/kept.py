"""Finds the archive, and the edition, that a command was asked to work on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from pipeline.runtime import UsageError, counted, locked
from pipeline.storage import ARCHIVE_FILE, Archive, open_archive


@contextmanager
def existing_archive(data: Path) -> Iterator[Archive]:
    if not (data / ARCHIVE_FILE).exists():
        raise UsageError(f"{data} holds no archive. Run a night first, or name one with --data.")
    with locked(data), open_archive(data) as archive:
        yield archive


def kept_date(day: date | None, days: Sequence[date]) -> date:
    """The day that was asked for, or else the last."""
    if not days:
        raise UsageError("The archive holds no edition. Run a night first.")
    if day and day not in days:
        raise UsageError(f"There is no edition of {day}. The archive holds {editions_named(days)}.")
    return day or days[-1]


def editions_named(days: Sequence[date]) -> str:
    span = f"{days[0]} to {days[-1]}" if days[1:] else days[0]
    return f"{counted(len(days), 'edition')} ({span})"
