"""Answers the crawls on other machines: what the archive has, and what they must agree on."""

import os
import secrets
import socket
import threading
from collections.abc import Collection, Iterator, Sequence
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
from crawler.spider import ClaimKeeper, TurnKeeper
from pipeline.storage import ArchiveMemory

CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Coordinator:
    """Implements the crawler's `Memory` and `Peers`. It connects at first use, in each process."""

    address: tuple[str, int]
    secret: bytes  # Each side proves that it has this before it reads anything from the other.

    def visit(self, key: str) -> Visit | None:
        return self._ask("visit", key)

    def pictures_of(self, url: str, since: datetime) -> Sequence[Picture]:
        return self._ask("pictures_of", url, since)

    def has_picture(self, url: str) -> bool:
        return self._ask("has_picture", url)

    def take_turn(self, site: str, delay: float) -> float:
        return self._ask("take_turn", site, delay)

    def end_turn(self, site: str, rest: float) -> None:
        self._ask("end_turn", site, rest)

    def slow_down(self, site: str, delay: float) -> None:
        self._ask("slow_down", site, delay)

    def claim(self, keys: Collection[str], source: str) -> bool:
        return self._ask("claim", keys, source)

    def unclaim(self, key: str) -> None:
        self._ask("unclaim", key)

    def claimant(self, key: str) -> str | None:
        return self._ask("claimant", key)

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
        answer_challenge(connection, self.secret)
        deliver_challenge(connection, self.secret)
        return connection

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Coordinator, (self.address, self.secret)  # Without this process's connection.


@contextmanager
def coordinating(host: str, archive: Path, seconds: float) -> Iterator[Coordinator]:
    """Listen on a free port of `host`, an address of this machine, while the crawl lasts."""
    secret, deadline = secrets.token_bytes(32), monotonic() + seconds
    turns, claims = TurnKeeper(), ClaimKeeper()

    class Handler(BaseRequestHandler):
        def handle(self) -> None:
            memory = ArchiveMemory(archive)
            answers: dict[str, Any] = {
                "visit": memory.visit,
                "pictures_of": memory.pictures_of,
                "has_picture": memory.has_picture,
                "take_turn": partial(turns.take_turn, self),
                "end_turn": partial(turns.end_turn, self),
                "slow_down": turns.slow_down,
                "claim": claims.claim,
                "unclaim": claims.unclaim,
                "claimant": claims.claimant,
                "seconds_left": lambda: deadline - monotonic(),
            }
            connection: Connection = Connection(os.dup(self.request.fileno()))
            with connection, suppress(EOFError, OSError, AuthenticationError, AssertionError):
                deliver_challenge(connection, secret)
                answer_challenge(connection, secret)
                while True:
                    name, *arguments = connection.recv()
                    connection.send(answers[name](*arguments))

        def finish(self) -> None:
            turns.end_turns(self)

    class Server(ThreadingTCPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        daemon_threads = True
        request_queue_size = 128

    with Server((host, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield Coordinator((host, server.server_address[1]), secret)
        finally:
            server.shutdown()
