"""Loopback sites that misbehave on demand, and crawls of many of them at once."""

import socket
import threading
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from crawler.records import CrawlSettings, Fetched, PictureFile, Source, SourceReport, Withdrawal
from crawler.spider import crawl
from pipeline.storage.archive import open_archive
from pipeline.storage.memory import ArchiveMemory

BUDGET = 12  # Articles of one source, in the shared crawls.
NOW = datetime(2026, 6, 2, 22, tzinfo=UTC)


@dataclass
class Asked:
    path: str
    headers: object
    time: float = field(default_factory=time.monotonic)


class Site(ThreadingHTTPServer):
    """A route is a body, `(status, headers, body)`, or a function of the request's handler.

    A function that returns None has answered by itself, or wants the connection dropped.
    """

    request_queue_size = 64

    def __init__(self, routes, entrance="/feed", host="127.0.0.1", tls=None):
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        host = f"[{host}]" if ":" in host else host
        self.origin = f"{'https' if tls else 'http'}://{host}:{self.server_port}"
        self.url, self.routes, self.asked = self.origin + entrance, routes, []
        self.closing = threading.Event()
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        """Without polling, so that a hundred sites cost nothing."""
        while not self.closing.is_set():
            self.handle_request()

    def close(self):
        self.closing.set()
        socket.create_connection(self.server_address[:2]).close()
        self.server_close()

    def server_bind(self):
        self.socket.bind(self.server_address)  # The base class would look up the host's name.
        self.server_address = self.socket.getsockname()
        self.server_port = self.server_address[1]

    def handle_error(self, request, client_address):
        """The crawler hangs up on answers that are too large or too slow."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(Asked(self.path, self.headers))
        route = self.server.routes.get(self.path, (404, {}, ""))
        if callable(route) and (route := route(self)) is None:
            return
        status, headers, body = route if isinstance(route, tuple) else (200, {}, route)
        if "ETag" in headers and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, ""
        kind = "text/html; charset=utf-8" if isinstance(body, str) else "application/octet-stream"
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_CONNECT = do_GET

    def log_message(self, *_):
        pass


site = pytest.mark.site


def case(name, routes, *values, **options):
    """A parameter set with a source of its own."""
    return pytest.param(*values, id=name, marks=site(routes, **options))


def redirect(target, status=302):
    return status, {"Location": target}, ""


def failure(status, **headers):
    return status, {name.replace("_", "-"): value for name, value in headers.items()}, ""


def tagged(body, tag="1"):
    return 200, {"ETag": f'"{tag}"'}, body


def hang(handler):
    handler.server.closing.wait()


def drip(handler):
    handler.send_response(200)
    handler.end_headers()
    while not handler.server.closing.wait(0.2):
        handler.wfile.write(b" ")


@dataclass
class Seen:
    """What one crawl made of one site. Articles and pictures are by their paths."""

    report: SourceReport
    asked: list
    articles: dict
    pictures: dict
    withdrawn: list

    @property
    def paths(self):
        return [request.path for request in self.asked if request.path != "/robots.txt"]

    def headers(self, path):
        return next(request.headers for request in self.asked if request.path == path)


class Web:
    """Named sites, each a source unless its `url` is None, crawled into one archive."""

    def __init__(self, folder):
        self.folder, self.sites = folder, {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for server in self.sites.values():
            server.close()

    def add(self, name, routes, entrance="/feed", **options):
        self.sites[name] = server = Site(routes, entrance or "", **options)
        server.url = entrance and server.url
        return server

    def crawl(self, now=NOW, memory=ArchiveMemory, more=(), **changes):
        options = {"allowed_hosts": ("127.0.0.1",), "delay": 0, **changes}
        settings = CrawlSettings(now - timedelta(hours=48), now, now, **options)
        sources = [Source(name, server.url) for name, server in self.sites.items() if server.url]
        sources += more
        for server in self.sites.values():
            server.asked = []
        items = []
        with open_archive(self.folder) as archive:
            for item in crawl(sources, settings, memory(archive.path)):
                items.append(item)
                _store(archive, item, now)
        reports = {item.source.name: item for item in items if isinstance(item, SourceReport)}
        assert sum(isinstance(item, SourceReport) for item in items) == len(sources)
        return {name: self._seen(name, reports, items) for name in {*self.sites, *reports}}

    def _seen(self, name, reports, items):
        server = self.sites.get(name)
        origin = server.origin if server else "?"

        def by_path(things):
            return {thing.url.removeprefix(origin): thing for thing in things}

        def of_site(kind):
            return [i for i in items if isinstance(i, kind) and i.url.startswith(f"{origin}/")]

        fetched = [i.article for i in items if isinstance(i, Fetched) and i.source.name == name]
        assert len(by_path(fetched)) == len(fetched)
        pictures, withdrawn = by_path(of_site(PictureFile)), [*by_path(of_site(Withdrawal))]
        return Seen(
            reports.get(name), server and server.asked, by_path(fetched), pictures, withdrawn
        )


def _store(archive, item, now):
    if isinstance(item, Fetched):
        archive.articles.add(item.article, now, item.visits)
    elif isinstance(item, PictureFile):
        archive.pictures.add(item)
    elif not isinstance(item, SourceReport | Withdrawal):
        archive.visits.add(item)
