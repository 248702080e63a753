"""The manual's ways of running nightdesk elsewhere, as far as one machine can try them."""

import os
import re
import shlex
import shutil
import socket
import subprocess
from contextlib import ExitStack

import psutil
import pytest
import yaml
from distributed import Client

from tests.support.commands import ENVIRONMENT, ROOT, command

# It keeps a release's files in a folder.
GH = """#!/bin/bash
case $2 in
  list) ls "$STORE" ;;
  create) mkdir "$STORE/$3" ;;
  view) ls "$STORE/$3" ;;
  download) cat "$STORE/$3/$5" ;;
  upload) cp "$4" "$STORE/$3" ;;
  delete-asset) rm "$STORE/$3/$4" ;;
esac
"""
NIGHT = """#!/bin/bash
mkdir -p .nightdesk && cat nightdesk.toml >>.nightdesk/nights && wc -l <.nightdesk/nights
echo "Mailed the edition to me@post.example, you@post.example."
"""


def test_the_workflow_keeps_its_archive_and_logs_no_recipient(tmp_path):
    if not shutil.which("gpg"):
        pytest.skip("needs gpg on PATH")
    steps = yaml.safe_load((ROOT / "docs/github-pages.yml").read_bytes())["jobs"]["night"]["steps"]
    script = "\n".join(step["run"] for step in steps if "env" in step)
    for name, text in {"gh": GH, "nightdesk": NIGHT}.items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    (store := tmp_path / "store").mkdir()
    variables = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "STORE": str(store)}
    variables |= {"KEY": "sesame", "CONFIG": "private = 1", "GNUPGHOME": str(tmp_path)}
    for night in "12":
        (folder := tmp_path / night).mkdir()
        log = subprocess.check_output(
            ["bash", "-eo", "pipefail", "-c", script], cwd=folder, env=variables, text=True
        )
        assert log.splitlines()[0] == night and "Mailed" in log and "@" not in log
    [kept] = store.glob("archive/*")
    assert b"private" not in kept.read_bytes()


def test_the_dask_commands_listen_only_where_they_are_told():
    manual = (ROOT / "docs/unattended.md").read_text(encoding="utf-8")
    lines = re.findall(r"(?m)^dask (.+)", re.sub(r"10\.0\.0\.\d", "127.0.0.1", manual))
    # Without these, nothing may be started.
    assert [line.count(" 127.0.0.1") for line in lines] == [2, 2]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    with ExitStack() as stack:
        started = []
        for line in lines:
            arguments = shlex.split(line.replace("8786", port).replace("8787", "0"))
            call = command(*arguments, program="dask")
            started.append(psutil.Popen(call, env=ENVIRONMENT, stderr=subprocess.DEVNULL))
            stack.callback(started[-1].wait)
            stack.callback(started[-1].terminate)
        with Client(f"tcp://127.0.0.1:{port}", timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        family = [each for parent in started for each in (parent, *parent.children(recursive=True))]
        sockets = [each for process in family for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
