"""What the schedule has done and still owes, kept in the data folder for its next start."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pipeline.runtime import write_atomically

log = logging.getLogger(__name__)


class ScheduleProgress:
    """A file that cannot be written is only logged: on a full disk the owner must still be told."""

    def __init__(self, data: Path) -> None:
        self._served_file = data / "schedule.txt"
        self._untold_file = data / "schedule-untold.txt"
        self.served = self._read_served()  # No night due by this time is still owed.

    def serve_until(self, moment: datetime) -> None:
        self.served = moment
        _write(self._served_file, moment.isoformat())

    def untold(self) -> tuple[str, str] | None:
        """The outcome and output of a night that `schedule.after` has not seen to its end."""
        with suppress(FileNotFoundError):
            outcome, _, output = self._untold_file.read_text("utf-8", "replace").partition("\n")
            return outcome, output
        return None

    def owe_telling(self, outcome: str, output: str) -> None:
        _write(self._untold_file, f"{outcome}\n{output}")

    def told(self) -> None:
        with suppress(OSError):
            self._untold_file.unlink()

    def _read_served(self) -> datetime:
        now = datetime.now(UTC)
        try:
            return min(now, datetime.fromisoformat(self._served_file.read_text().strip()))
        except FileNotFoundError:
            return now  # A new schedule has missed nothing.
        except (ValueError, TypeError):
            return datetime.min.replace(tzinfo=UTC)  # One night too many does no harm.


def _write(path: Path, text: str) -> None:
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        log.error("%s cannot be written: %s", path, error.strerror)
