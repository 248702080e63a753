"""Runs the installed commands as a user would."""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
from importlib.metadata import entry_points
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).parents[2]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}


def command(*arguments, program="nightdesk"):
    return [str(Path(sys.executable).with_name(program)), *map(str, arguments)]


def forked(target, *arguments):
    """The exit status of a process that starts with the libraries and models already loaded."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.warm"])
    child = context.Process(target=target, args=arguments)
    with patch.dict(os.environ, PYTHONPATH=str(ROOT)):  # For the server, if this starts it.
        child.start()
    child.join(400)
    child.kill()
    return child.exitcode


def nightdesk(*arguments, cwd, stdin="", status=0, program="nightdesk"):
    """Calls the program's entry point in a process of its own. `.ci/wheel` starts it cold."""
    call = [program, *map(str, arguments)]
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        streams[0].write_text(stdin, encoding="utf-8")
        code = forked(_enter, call, cwd, streams)
        done = subprocess.CompletedProcess(call, code, *(s.read_text("utf-8") for s in streams[1:]))
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def _enter(call, cwd, streams):
    os.chdir(cwd)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
    sys.argv, sys.stdin = call, open(0, encoding="utf-8")  # noqa: SIM115
    [entry] = entry_points(group="console_scripts", name=call[0])
    entry.load()()


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def filtered(stage, records, cwd):
    done = nightdesk(stage, cwd=cwd, stdin=json_lines(records))
    return [json.loads(line) for line in done.stdout.splitlines()]


def read_edition(site):
    return json.loads((site / "edition.json").read_bytes())
