"""Runs a small night on import, so that processes forked afterwards have nothing left to load."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pipeline.commands.cli  # noqa: F401
from pipeline.demo import server
from pipeline.night import open_night
from pipeline.runtime import Config
from tests.support import doomed  # noqa: F401
from tests.support.commands import json_lines
from tests.support.news import demo_records

# The demo's second night needs the ports of its first, so no other process's demo may hold them.
server.FIRST_PORT = 20_000 + os.getpid() % 800 * 10

with TemporaryDirectory() as name:
    saved = Path(name, "night.jsonl")
    saved.write_text(json_lines(demo_records()[:2]))
    with open_night(Config(), Path(name, "data"), Path(name, "output"), 1) as runner:
        runner.saved_night([saved], None)
