import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Site(ThreadingHTTPServer):
    """A loopback server. A route is a body, `(status, headers, body)`, or a function of headers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.routes = {}
        self.requests = []

    @property
    def paths(self):
        return [path for path, _ in self.requests]

    def handle_error(self, request, client_address):
        """The crawler hangs up on answers that are too large or too slow."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        route = self.server.routes.get(self.path, (404, {}, ""))
        route = route(self.headers) if callable(route) else route
        status, headers, body = route if isinstance(route, tuple) else (200, {}, route)
        kind = "text/html; charset=utf-8" if isinstance(body, str) else "application/octet-stream"
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def new_site():
    sites = []

    def start():
        sites.append(site := Site())
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        return site

    yield start
    for site in sites:
        site.shutdown()
        site.server_close()
