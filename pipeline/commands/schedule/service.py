"""The process that waits for each night, runs it, and tells the owner's command how it went."""

import logging
import signal
import sys
import threading
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from pipeline.commands.schedule.children import ChildResult, run_child
from pipeline.commands.schedule.timetable import Timetable
from pipeline.runtime import Config, locked

# Timers stand still while a machine sleeps, so the clock is read this often.
CLOCK_SECONDS = 20
LATE = timedelta(seconds=1)
# -P keeps a folder called `pipeline` in the owner's working folder from being imported.
NIGHT = (sys.executable, "-P", "-m", "pipeline", "run")

log = logging.getLogger(__name__)


class Service:
    def __init__(self, config: Config, data: Path, output: Path, arguments: Sequence[str]) -> None:
        self._settings = config.schedule
        self._timetable = Timetable(config.schedule.times, config.timezone)
        self._data, self._output, self._arguments = data, output, arguments
        self._record = data / "schedule.txt"
        self._stop = threading.Event()
        self._served = self._recorded()  # No night due by this time is still owed.

    def serve(self) -> None:
        """Returns on SIGTERM or Ctrl-C."""
        with locked(self._data, "schedule"):
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: self._stop.set())
            self._remember(self._served)
            scheduler = BackgroundScheduler(
                timezone=UTC,
                executors={"default": ThreadPoolExecutor(1)},
                # The second instance waits for the one thread: a night that falls due during
                # another is run after it.
                job_defaults={"misfire_grace_time": None, "coalesce": True, "max_instances": 2},
            )
            scheduler.add_job(self._turn, self._timetable, next_run_time=datetime.now(UTC))
            scheduler.start()
            while not self._stop.wait(CLOCK_SECONDS):
                scheduler.wakeup()
            scheduler.shutdown()
        log.info("The schedule is stopped.")

    def run_if_due(self, now: datetime) -> None:
        """One night, however many were missed. A night that fails is not tried again."""
        due = self._timetable.latest(now)
        if due <= self._served or self._stop.is_set():
            return
        late = timedelta(seconds=int((now - due).total_seconds()))
        log.info("Running the night of %s%s.", self._local(due), f", {late} late" * (late > LATE))
        ending = run_child([*NIGHT, *self._arguments], self._limit, self._stop)
        if ending.status is None and self._stop.is_set():
            return  # Still owed: the next start catches it up.
        self._remember(due)
        outcome = {0: "published", None: "timeout"}.get(ending.status, "failed")
        log.info("The night of %s ended: %s.", self._local(due), outcome)
        if self._settings.after:
            self._tell(outcome, ending)

    def _turn(self) -> None:
        try:
            self.run_if_due(datetime.now(UTC))
        except OSError as error:
            log.error("The night could not be started: %s", error)
        if not self._stop.is_set():
            print(
                f"Next night: {self._local(self._timetable.after(datetime.now(UTC)))}", flush=True
            )

    def _tell(self, outcome: str, night: ChildResult) -> None:
        variables = {"NIGHTDESK_OUTCOME": outcome, "NIGHTDESK_OUTPUT": str(self._output.absolute())}
        command = self._settings.after
        try:
            status = run_child(
                command, self._limit, self._stop, variables=variables, stdin=night.output
            ).status
        except (OSError, ValueError) as error:
            log.error("schedule.after could not be started: %s", error)
            return
        if status != 0:
            log.error("schedule.after %s.", f"exited with {status}" if status else "was stopped")

    @property
    def _limit(self) -> float:
        return 60 * self._settings.limit_minutes

    def _local(self, moment: datetime) -> str:
        return f"{moment.astimezone(self._timetable.zone):%Y-%m-%d %H:%M %Z}"

    def _recorded(self) -> datetime:
        now = datetime.now(UTC)
        try:
            return min(now, datetime.fromisoformat(self._record.read_text().strip()))
        except FileNotFoundError:
            return now  # A new schedule has missed nothing.
        except (ValueError, TypeError):
            return datetime.min.replace(tzinfo=UTC)  # One night too many does no harm.

    def _remember(self, served: datetime) -> None:
        self._served = served
        try:
            self._record.write_text(served.isoformat())
        except OSError as error:  # On a full disk the owner's command must still be told.
            log.error("%s cannot be written: %s", self._record, error.strerror)
