"""Runs the installed commands as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}


def command(*arguments, program="nightdesk"):
    return [str(Path(sys.executable).with_name(program)), *map(str, arguments)]


def nightdesk(*arguments, cwd, stdin="", status=0, program="nightdesk"):
    done = subprocess.run(
        command(*arguments, program=program),
        cwd=cwd,
        input=stdin,
        env=ENVIRONMENT,
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def filtered(stage, records, cwd):
    done = nightdesk(stage, cwd=cwd, stdin=json_lines(records))
    return [json.loads(line) for line in done.stdout.splitlines()]


def read_edition(site):
    return json.loads((site / "edition.json").read_bytes())
