"""The process that waits for each night, runs it, and tells the owner's command how it went."""

import logging
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from apscheduler.events import EVENT_JOB_ERROR, JobExecutionEvent
from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from pipeline.commands.alerts import mail_failure
from pipeline.commands.schedule.children import ChildResult, run_child
from pipeline.commands.schedule.progress import ScheduleProgress
from pipeline.commands.schedule.timetable import Timetable
from pipeline.runtime import (
    CONFIG_FILE,
    Config,
    UsageError,
    is_locked,
    load_config,
    locked,
    salvaged_config,
)

# Timers stand still while a machine sleeps, and clocks get set, so the clock is read this often.
CLOCK_SECONDS = 20
LOCK_SECONDS = 1
LATE = timedelta(seconds=1)
# A clock that is set back by less than this does not bring a night round again.
SMALL_CORRECTION = timedelta(hours=1)
# -P keeps a folder called `pipeline` in the owner's working folder from being imported.
NIGHT = (sys.executable, "-P", "-m", "pipeline", "run")

log = logging.getLogger(__name__)


class Service:
    def __init__(
        self,
        config: Config,
        data: Path,
        output: Path,
        arguments: Sequence[str],
        path: Path = Path(CONFIG_FILE),
    ) -> None:
        self._config, self._path = config, path
        self._timetable = Timetable(config.schedule.times, config.timezone)
        self._limit = 60 * config.schedule.limit_minutes
        self._data, self._output, self._arguments = data, output, arguments
        self._stop = threading.Event()
        self._progress = ScheduleProgress(data)
        self._announced: datetime | None = None

    def serve(self) -> None:
        """Returns on SIGTERM or Ctrl-C."""
        with locked(self._data, "schedule"):
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: self.stop())
            self._progress.serve_until(self._progress.served)
            self.finish_telling()
            # A night that falls due during another waits, and none is too late to run.
            scheduler = BackgroundScheduler(
                executors={"default": ThreadPoolExecutor(1)},
                job_defaults={"coalesce": True, "misfire_grace_time": None, "max_instances": 2},
                timezone=UTC,
            )
            job = scheduler.add_job(
                self._serve_due, self._timetable, next_run_time=datetime.now(UTC)
            )
            scheduler.add_listener(_log_fault, EVENT_JOB_ERROR)
            scheduler.start()
            while not self._stop.wait(CLOCK_SECONDS):
                _heed_clock(scheduler, job.id, self._timetable)
            scheduler.shutdown()
        log.info("The schedule is stopped.")

    def _serve_due(self) -> None:
        while self.run_if_due(datetime.now(UTC)):
            pass  # Another may have fallen due meanwhile.
        due = self._timetable.after(datetime.now(UTC))
        if due != self._announced and not self._stop.is_set():
            self._announced = due
            with suppress(OSError):
                print(f"Next night: {self._local(due)}", flush=True)

    def stop(self) -> None:
        self._stop.set()

    def run_if_due(self, now: datetime) -> bool:
        """One night, however many were missed. A night that fails is not tried again."""
        if self._progress.served > now + SMALL_CORRECTION:
            log.warning("The clock has been set back, to %s.", self._local(now))
            self._progress.serve_until(now)
        due = self._timetable.latest(now)
        if due <= self._progress.served or self._stop.is_set():
            return False
        late = timedelta(seconds=int((now - due).total_seconds()))
        log.info("Running the night of %s%s.", self._local(due), f", {late} late" * (late > LATE))
        night = self._run_night()
        if night.status is None and self._stop.is_set():
            return False  # Still owed: the next start catches it up.
        outcome = {0: "published", None: "timeout"}.get(night.status, "failed")
        self._progress.owe_telling(outcome, night.output)
        self._progress.serve_until(due)
        log.info("The night of %s ended: %s.", self._local(due), outcome)
        if night.status is None or night.status < 0:  # Any other night has mailed its own cause.
            how = f"by signal {-night.status}" if night.status else "at schedule.limit_minutes"
            mail_failure(self._config, f"It was stopped {how}. Its last lines:\n\n{night.output}")
        elif night.status == UsageError.exit_status and not self._could_mail():
            mail_failure(self._config, night.output)
        self._tell(outcome, night.output)
        return True

    def _could_mail(self) -> bool:
        """A night that cannot read its `[email]` is left to the one that this service read."""
        try:
            load_config(self._path)
        except UsageError:
            return bool(salvaged_config(self._path).email)
        return True

    def finish_telling(self) -> None:
        """Run `schedule.after` again if the last service ended before it did."""
        if untold := self._progress.untold():
            self._tell(*untold)

    def _run_night(self) -> ChildResult:
        try:
            self._wait_for_other_run()
            if self._stop.is_set():
                return ChildResult(None, "")
            return run_child([*NIGHT, *self._arguments], self._limit, self._stop)
        except OSError as error:
            cause = f"The night could not be started: {error}"
            log.error(cause)
            mail_failure(self._config, cause)
            return ChildResult(1, cause)

    def _wait_for_other_run(self) -> None:
        for turn in range(int(self._limit / LOCK_SECONDS)):
            if not is_locked(self._data) or self._stop.wait(LOCK_SECONDS):
                return
            if turn == 0:
                log.info("Waiting for another run to end in %s.", self._data)

    def _tell(self, outcome: str, output: str) -> None:
        variables = {"NIGHTDESK_OUTCOME": outcome, "NIGHTDESK_OUTPUT": str(self._output.absolute())}
        if command := self._config.schedule.after:
            try:
                after = run_child(
                    command, self._limit, self._stop, variables=variables, stdin=output
                )
            except (OSError, ValueError) as error:
                log.error("schedule.after could not be started: %s", error)
            else:
                if after.status != 0 and self._stop.is_set():
                    log.warning("schedule.after was stopped. It runs again at the next start.")
                    return
                if after.status != 0:
                    ending = f"exited with {after.status}" if after.status else "took too long"
                    log.error("schedule.after %s.", ending)
        self._progress.told()

    def _local(self, moment: datetime) -> str:
        return f"{moment.astimezone(self._timetable.zone):%Y-%m-%d %H:%M %Z}"


def _heed_clock(scheduler: BackgroundScheduler, job: str, timetable: Timetable) -> None:
    """The scheduler sleeps until its job's time, and keeps that if the clock is set back."""
    now = datetime.now(UTC)
    if scheduler.get_job(job).next_run_time > timetable.after(now):
        scheduler.modify_job(job, next_run_time=now)
    scheduler.wakeup()


def _log_fault(event: JobExecutionEvent) -> None:
    log.error("The schedule met a fault, and goes on: %r", event.exception)
