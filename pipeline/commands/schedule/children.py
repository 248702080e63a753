"""Runs a command as a child process that ends on time, with all that it started."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import IO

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
    child = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, **(variables or {})},
        errors="replace",
        start_new_session=True,
    )
    lines: deque[str] = deque(maxlen=KEPT_LINES)
    faults: set[str] = set()
    relay = threading.Thread(target=_relay, args=(child.stdout, lines, faults), daemon=True)
    with _tied_to_us(child.pid):
        relay.start()
        threading.Thread(target=_feed, args=(child.stdin, stdin), daemon=True).start()
        status = _wait(child, seconds, stop)
    relay.join(GRACE_SECONDS)
    return ChildResult(status, "".join([*lines.copy(), *faults.copy()]))


@contextmanager
def _tied_to_us(group: int) -> Iterator[None]:
    """If we are killed, a shell sees its input close with no line, and kills the process group."""
    script = f"read line || kill -s KILL -- -{group}"
    guard = subprocess.Popen(["sh", "-c", script], stdin=subprocess.PIPE, start_new_session=True)
    with guard:
        yield
        guard.communicate(b"done\n")


def _wait(child: subprocess.Popen[str], seconds: float, stop: threading.Event) -> int | None:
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
    return status


def _feed(pipe: IO[str], text: str) -> None:
    with suppress(BrokenPipeError), pipe:  # A command need not read its input.
        pipe.write(text)


def _relay(output: Iterable[str], lines: deque[str], faults: set[str]) -> None:
    for line in output:
        lines.append(line)
        try:
            print(line, end="", file=sys.stderr, flush=True)
        except OSError as error:
            faults.add(f"The schedule's log cannot be written: {error.strerror}.\n")
