"""Runs a command as a child process that ends on time, with all that it started."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

POLL_SECONDS = 0.2
GRACE_SECONDS = 5
KEPT_LINES = 200


@dataclass(frozen=True)
class ChildResult:
    status: int | None  # None if it had to be stopped.
    output: str  # Its last lines.


def run_child(
    command: Sequence[str],
    seconds: float,
    stop: threading.Event,
    *,
    variables: Mapping[str, str] | None = None,
    stdin: str = "",
) -> ChildResult:
    """Its output is passed on to standard error as it comes."""
    with tempfile.TemporaryFile() as given:
        given.write(stdin.encode())
        given.seek(0)
        child = subprocess.Popen(
            command,
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, **(variables or {})},
            errors="replace",
            start_new_session=True,
        )
    lines: deque[str] = deque(maxlen=KEPT_LINES)
    relay = threading.Thread(target=_relay, args=(child.stdout, lines), daemon=True)
    relay.start()
    deadline = time.monotonic() + seconds
    while child.poll() is None and time.monotonic() < deadline and not stop.wait(POLL_SECONDS):
        pass
    status = child.poll()
    if status is None:
        for number in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError):
                os.killpg(child.pid, number)
            with suppress(subprocess.TimeoutExpired):
                child.wait(GRACE_SECONDS)
    relay.join(GRACE_SECONDS)
    return ChildResult(status, "".join(lines.copy()))


def _relay(output: Iterable[str], lines: deque[str]) -> None:
    for line in output:
        lines.append(line)
        print(line, end="", file=sys.stderr, flush=True)
