import io
import os
import signal
import subprocess
import sys
import threading
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from apscheduler.schedulers.background import BackgroundScheduler
from hypothesis import given
from hypothesis import strategies as st

from pipeline.commands.schedule import service
from pipeline.commands.schedule.children import run_child
from pipeline.commands.schedule.service import Service
from pipeline.commands.schedule.timetable import Timetable
from pipeline.runtime.config import Config
from pipeline.runtime.files import locked
from pipeline.runtime.terminal import _StandardError
from tests.support.commands import ENVIRONMENT, command, nightdesk, read_edition
from tests.support.news import demo_records
from tests.support.web import news_site

NEW_YORK = ZoneInfo("America/New_York")
NOTE_OUTCOME = (
    "import os, sys; "
    "print(os.environ['NIGHTDESK_OUTCOME'], repr(sys.stdin.read()), file=open(sys.argv[1], 'a'))"
)


def fire_times(timetable, start, count):
    fired = [timetable.after(start)]
    while len(fired) < count:
        fired.append(timetable.after(fired[-1]))
    return fired


@pytest.mark.parametrize(
    ("clock", "day", "hours"),
    [
        (time(2, 30), datetime(2026, 3, 7, tzinfo=UTC), ["07 07:30", "08 07:30", "09 06:30"]),
        (time(0), datetime(2026, 3, 7, tzinfo=UTC), ["07 05:00", "08 05:00", "09 04:00"]),
        (time(1, 30), datetime(2026, 10, 31, tzinfo=UTC), ["31 05:30", "01 05:30", "02 06:30"]),
    ],
)
def test_a_change_of_clocks_neither_skips_nor_repeats_a_night(clock, day, hours):
    assert [f"{t:%d %H:%M}" for t in fire_times(Timetable([clock], NEW_YORK), day, 3)] == hours


@given(
    st.sampled_from(["America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Havana"]),
    st.times(time(0), time(4)).map(lambda clock: clock.replace(fold=0)),
)
def test_a_year_has_one_night_for_each_local_date(name, clock):
    zone = ZoneInfo(name)
    fired = fire_times(Timetable([clock], zone), datetime(2026, 1, 1, tzinfo=UTC), 365)
    days = [moment.astimezone(zone).toordinal() for moment in fired]
    assert days == list(range(days[0], days[0] + 365))


@pytest.mark.parametrize("typed", ["17:30", "5:30 PM", "5.30pm", "17:30:00", time(17, 30)])
def test_a_time_of_day_is_read_as_people_type_it(typed):
    assert Config(schedule={"times": [typed]}).schedule.times == (time(17, 30),)


@pytest.mark.parametrize("typed", ["24:00", "13pm", "5:60", "noon", 530])
def test_what_is_no_time_of_day_is_refused(typed):
    with pytest.raises(ValueError, match="05:30"):
        Config(schedule={"times": [typed]})


@pytest.fixture
def nights(tmp_path, monkeypatch):
    """Makes services whose night is a line of Python; gives what the owner's command was told."""
    notes = tmp_path / "notes"
    notes.touch()

    def start(code, **settings):
        monkeypatch.setattr(service, "NIGHT", (sys.executable, "-c", code))
        after = [sys.executable, "-c", NOTE_OUTCOME, str(notes)]
        config = Config(schedule={"times": ["03:00", "15:00"], "after": after} | settings)
        return Service(config, tmp_path, tmp_path / "output", [])

    return start, lambda: notes.read_text().splitlines()


def days_on(days):
    return datetime.now(UTC) + timedelta(days)


def test_missed_nights_are_caught_up_once(nights, caplog):
    start, told = nights
    caplog.set_level("INFO")
    running = start("print('report')")
    running.run_if_due(days_on(-0.001))
    assert told() == []
    woken = days_on(5).replace(hour=7, minute=0, second=0, microsecond=0)
    running.run_if_due(woken)
    running.run_if_due(woken + timedelta(hours=1))
    assert told() == [r"published 'report\n'"]
    assert "4:00:00 late" in caplog.text


def test_a_failed_night_is_reported_and_the_next_one_runs(nights):
    start, told = nights
    running = start("raise SystemExit('no source')")
    running.run_if_due(days_on(1))
    running.run_if_due(days_on(2))
    assert told() == [r"failed 'no source\n'"] * 2


def test_a_missing_after_command_does_not_end_the_schedule(nights, caplog):
    nights[0]("pass", after=["no-such-program"]).run_if_due(days_on(1))
    assert "schedule.after could not be started" in caplog.text


def test_a_night_that_hangs_is_stopped(nights):
    start, told = nights
    start("import time; time.sleep(600)", limit_minutes=0.03).run_if_due(days_on(1))
    assert told() == ["timeout ''"]


def test_stopping_a_child_stops_its_children(tmp_path):
    script = f"flock {tmp_path}/held sleep 600 & echo started; wait"
    assert run_child(["sh", "-c", script], 1, threading.Event()).output == "started\n"
    assert subprocess.run(["flock", "--timeout", "20", tmp_path / "held", "true"]).returncode == 0


def test_a_killed_service_takes_its_night_with_it(tmp_path):
    night = f"flock {tmp_path}/held sh -c 'echo started; sleep 600' & wait"
    code = (
        "import sys, threading; from pipeline.commands.schedule.children import run_child; "
        "run_child(['sh', '-c', sys.argv[1]], 600, threading.Event())"
    )
    with subprocess.Popen(
        [sys.executable, "-c", code, night], env=ENVIRONMENT, stderr=subprocess.PIPE
    ) as parent:
        assert parent.stderr.readline() == b"started\n"
        parent.kill()
    assert subprocess.run(["flock", "--timeout", "20", tmp_path / "held", "true"]).returncode == 0


def test_a_night_waits_for_a_run_that_holds_the_folder(nights, tmp_path, monkeypatch):
    start, told = nights
    monkeypatch.setattr(service, "LOCK_SECONDS", 0.05)
    running = start("pass")
    night = threading.Thread(target=running.run_if_due, args=(days_on(1),))
    with locked(tmp_path):
        night.start()
        night.join(1)
        assert told() == []
    night.join()
    assert told() == ["published ''"]


def test_a_full_log_stops_no_night_and_is_told(nights, monkeypatch, caplog):
    start, told = nights
    caplog.set_level("INFO")
    monkeypatch.setattr(service.log, "handlers", [_StandardError()])
    with io.FileIO("/dev/full", "w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", io.TextIOWrapper(full, write_through=True))
        start("print('report')").run_if_due(days_on(1))
    [note] = told()
    assert note.startswith("published") and "log cannot be written: No space left" in note


def test_a_clock_that_jumps_ahead_and_back_costs_no_night(nights):
    running = nights[0]("pass")
    ran = [running.run_if_due(days_on(days)) for days in (30, 0, 1, 1 - 0.0001)]
    assert ran == [True, False, True, False]


def test_the_scheduler_follows_a_clock_that_is_set_back():
    ran, timetable = threading.Event(), Timetable([time(3)], NEW_YORK)
    scheduler = BackgroundScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
    job = scheduler.add_job(ran.set, timetable, next_run_time=days_on(30))
    scheduler.start()
    try:
        service._heed_clock(scheduler, job.id, timetable)
        assert ran.wait(60)
    finally:
        scheduler.shutdown()


def test_an_upload_that_is_stopped_is_run_again_at_the_next_start(nights):
    start, told = nights
    stopping = f"import os, time; os.kill({os.getpid()}, {signal.SIGUSR1:d}); time.sleep(600)"
    running = start("print('report')", after=[sys.executable, "-c", stopping])
    before = signal.signal(signal.SIGUSR1, lambda *_: running.stop())
    try:
        running.run_if_due(days_on(1))
    finally:
        signal.signal(signal.SIGUSR1, before)
    for _ in range(2):
        start("raise SystemExit(1)").finish_telling()
    assert told() == [r"published 'report\n'"]


def test_a_restart_catches_up_then_runs_on_time_and_sigterm_ends_it(tmp_path):
    (tmp_path / ".nightdesk").mkdir()
    (tmp_path / ".nightdesk" / "schedule.txt").write_text(days_on(-3).isoformat())
    soon = datetime.now(UTC) + timedelta(seconds=12)
    undated = [line | {"published": None} for line in demo_records()[:1]]
    with news_site(undated) as site:
        (tmp_path / "nightdesk.toml").write_text(
            f'[crawl]\ndelay = 0\n[schedule]\ntimes = ["{soon:%H:%M:%S}"]\n'
            f'[[sources]]\nname = "Post"\nurl = "{site.feed}"'
        )
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command("schedule"), cwd=tmp_path, env=ENVIRONMENT, **pipes) as child:
            watchdog = threading.Timer(300, child.kill)
            watchdog.start()
            try:
                endings = (line for line in child.stdout if " ended: " in line)
                assert "published" in next(endings)
                assert "Another schedule" in nightdesk("schedule", cwd=tmp_path, status=1).stderr
                assert "published" in next(endings)
                assert f"Next night: {soon + timedelta(1):%Y-%m-%d %H:%M}" in next(child.stdout)
            finally:
                child.send_signal(signal.SIGTERM)
                watchdog.cancel()
            assert "The schedule is stopped" in child.stdout.read()
    assert child.returncode == 0
    assert read_edition(tmp_path / "output")["counts"]["articles"] == 1
    assert site.requests.count("/news/0") == 1
