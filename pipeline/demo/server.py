"""One loopback HTTP server for each outlet."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread

from crawler.records import Source
from pipeline.demo.outlets import OUTLETS_IN, Outlet
from pipeline.demo.website import resources
from pipeline.runtime import NightdeskError

# The archive knows an article by its address, so the ports must not change from run to run.
FIRST_PORT = 28431
PORT_BLOCKS = 50


class _OutletServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let us take a port on which another program listens.
    allow_reuse_address = os.name != "nt"

    def __init__(self, outlet: Outlet, port: int, night: date) -> None:
        origin = f"http://127.0.0.1:{port}"
        self.source = Source(outlet.name, origin + outlet.entrance)
        self.resources = resources(outlet, origin, night)
        super().__init__(("127.0.0.1", port), _OutletHandler)


class _OutletHandler(BaseHTTPRequestHandler):
    server: _OutletServer

    def do_GET(self) -> None:
        resource = self.server.resources.get(self.path.partition("?")[0])
        if resource is None:
            self.send_error(HTTPStatus.NOT_FOUND, explain="This outlet and its news are fiction")
            return
        body = resource.render()
        etag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        if self.headers.get("If-None-Match") == etag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            body = b""
        else:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", resource.content_type)
            self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", etag)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A crawler may hang up once it has seen the headers.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep requests out of the night's progress display."""


@contextmanager
def serve(night: date, languages: Sequence[str] = ("en",)) -> Iterator[list[Source]]:
    """Serve every outlet as it stood at the end of `night`, and yield them as sources."""
    outlets = [outlet for code in languages for outlet in OUTLETS_IN[code]]
    with ExitStack() as stack:
        servers = _bind_free_block(outlets, night, stack)
        for server in servers:
            Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
            stack.callback(server.shutdown)
        yield [server.source for server in servers]


def _bind_free_block(
    outlets: Sequence[Outlet], night: date, stack: ExitStack
) -> list[_OutletServer]:
    """Bind the first block of ports that is wholly free. `stack` closes them."""
    ports = range(FIRST_PORT, FIRST_PORT + PORT_BLOCKS * len(outlets))
    for first in ports[:: len(outlets)]:
        with ExitStack() as block:
            try:
                servers = [
                    block.enter_context(_OutletServer(outlet, port, night))
                    for port, outlet in enumerate(outlets, first)
                ]
            except OSError as error:
                cause = error.strerror
                continue
            stack.push(block.pop_all())
            return servers
    raise NightdeskError(
        f"The demo needs {len(outlets)} free ports in a row on 127.0.0.1, "
        f"between {ports[0]} and {ports[-1]}: {cause}."
    )
