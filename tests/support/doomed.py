"""A night that dies by SIGKILL at a chosen step."""

import os
import signal
import sqlite3
import sys
from pathlib import Path

from crawler.records import Source
from pipeline.night.runner import open_night
from pipeline.runtime.config import Config

FILE_EVENTS = ("open", "os.rename", "os.remove", "os.rmdir", "os.mkdir")


def night(folder, feed, day, kill_at=None):
    """A step is a write to the archive or to the site. Their kinds are left in a file."""
    steps, connect = [], sqlite3.connect

    def step(kind):
        steps.append(kind)
        if kill_at == (kind, steps.count(kind)):
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(
            lambda sql: sql.startswith(("SELECT", "PRAGMA")) or step(kind_of(sql))
        )
        return db

    def audit(event, arguments):
        if event in FILE_EVENTS and str(arguments[0]).startswith(str(folder / "output")):
            step("staging" if event == "open" else "placing")

    sqlite3.connect = traced
    sys.addaudithook(audit)
    config = Config(crawl={"delay": 0}, allowed_hosts=["127.0.0.1"], keep_days=1)
    with open_night(config, folder / "data", folder / "output", 1) as runner:
        runner.crawl_night([Source("Post", feed)], day)
    Path(folder, "steps").write_text(" ".join(steps))


def kind_of(sql):
    return "analysis" if " cache " in sql[:30] else "archive"
