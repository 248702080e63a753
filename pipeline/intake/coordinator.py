"""Answers the crawls on other machines: what the archive remembers, and whose turn it is."""

import os
import secrets
import socket
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from multiprocessing import AuthenticationError
from multiprocessing.connection import Connection, answer_challenge, deliver_challenge
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from time import monotonic
from typing import Any

from crawler import Picture
from crawler.records import Visit
from crawler.spider import TurnKeeper
from pipeline.storage import ArchiveMemory

CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Coordinator:
    """Implements the crawler's `Memory` and `Turns`. It connects at first use, in each process."""

    address: tuple[str, int]
    key: bytes  # Each side proves that it has this before it reads anything from the other.

    def visit(self, key: str) -> Visit | None:
        return self._ask("visit", key)

    def pictures_of(self, url: str, since: datetime) -> Sequence[Picture]:
        return self._ask("pictures_of", url, since)

    def has_picture(self, url: str) -> bool:
        return self._ask("has_picture", url)

    def claim(self, site: str, delay: float) -> float:
        return self._ask("claim", site, delay)

    def release(self, site: str, rest: float) -> None:
        self._ask("release", site, rest)

    def seconds_left(self) -> float:
        """Of the night's limit. Machines' clocks may differ, so only one keeps it."""
        return self._ask("seconds_left")

    def _ask(self, *question: object) -> Any:
        self._connection.send(question)
        return self._connection.recv()

    @cached_property
    def _connection(self) -> Connection:
        with socket.create_connection(self.address, CONNECT_SECONDS) as link:
            link.settimeout(None)
            connection: Connection = Connection(os.dup(link.fileno()))
        answer_challenge(connection, self.key)
        deliver_challenge(connection, self.key)
        return connection

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Coordinator, (self.address, self.key)  # Without this process's connection.


@contextmanager
def coordinating(host: str, archive: Path, seconds: float) -> Iterator[Coordinator]:
    """Listen on a free port of `host`, an address of this machine, while the crawl lasts."""
    key, keeper, deadline = secrets.token_bytes(32), TurnKeeper(), monotonic() + seconds

    class Handler(BaseRequestHandler):
        def handle(self) -> None:
            memory = ArchiveMemory(archive)
            answers: dict[str, Any] = {
                "visit": memory.visit,
                "pictures_of": memory.pictures_of,
                "has_picture": memory.has_picture,
                "claim": partial(keeper.claim, self),
                "release": partial(keeper.release, self),
                "seconds_left": lambda: deadline - monotonic(),
            }
            connection: Connection = Connection(os.dup(self.request.fileno()))
            with connection, suppress(EOFError, OSError, AuthenticationError, AssertionError):
                deliver_challenge(connection, key)
                answer_challenge(connection, key)
                while True:
                    name, *arguments = connection.recv()
                    connection.send(answers[name](*arguments))

        def finish(self) -> None:
            keeper.release_all(self)

    class Server(ThreadingTCPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        daemon_threads = True
        request_queue_size = 128

    with Server((host, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield Coordinator((host, server.server_address[1]), key)
        finally:
            server.shutdown()
