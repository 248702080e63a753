"""Polite, guarded requests. Redirects are followed here, so that every hop obeys every rule."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from urllib.parse import urljoin, urlsplit

from protego import Protego
from scrapy import Request
from scrapy.http import Response
from scrapy.resolver import dnscache
from w3lib.url import safe_url_string

from crawler.addresses import resolve, site_of
from crawler.spider.failures import FetchError, OutOfBoundsError, network_error, status_error
from crawler.spider.guard import Guard, is_public
from crawler.spider.hosts import Host

AGENT = "nightdesk"
MAX_REDIRECTS = 8
REDIRECTS = (301, 302, 303, 307, 308)
RETRIED = (408, 429, 500, 502, 503, 504)
ROBOTS_DOWNLOAD_BYTES = 5 * 2**20
ROBOTS_READ_BYTES = 512 * 2**10  # RFC 9309 asks for at least 500 KiB.


def header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1").strip()


class Fetcher:
    def __init__(
        self, download: Callable[[Request], Awaitable[Response]], guard: Guard, delay: float
    ) -> None:
        self._download = download
        self._guard = guard
        self._hosts: dict[str, Host] = defaultdict(lambda: Host(delay))
        self._robots: dict[str, asyncio.Task[Protego]] = {}

    async def get(
        self,
        url: str,
        source_url: str,
        max_bytes: int,
        headers: Mapping[str, str] | None = None,
        *,
        obey_robots: bool = True,
    ) -> Response:
        """The final 2xx or 304 response. Raises FetchError for anything else."""
        for _ in range(MAX_REDIRECTS + 1):
            request = _request(url, max_bytes, headers)
            address = await self._guard.admit(request.url, source_url)
            if obey_robots and not (await self.robots(url, source_url)).can_fetch(url, AGENT):
                raise FetchError("blocked by robots.txt")
            try:
                response = await self._ask(request, address)
            except FetchError as error:
                if not error.passing or error.status not in (None, *RETRIED):
                    raise
                response = await self._ask(request.copy(), address)
            if response.status not in REDIRECTS:
                return response
            location = response.headers.get("Location") or b""
            url = resolve(url, location.decode(errors="replace")) or ""
        raise FetchError("too many redirects")

    async def robots(self, url: str, source_url: str) -> Protego:
        """The rules of the site at `url`. While they cannot be had, nothing there is allowed."""
        address = urljoin(url, "/robots.txt")
        if address not in self._robots:
            self._robots[address] = asyncio.create_task(self._read_robots(address, source_url))
        # Sources share the task, so one source's deadline must not cancel it.
        return await asyncio.shield(self._robots[address])

    async def _read_robots(self, url: str, source_url: str) -> Protego:
        try:
            response = await self.get(url, source_url, ROBOTS_DOWNLOAD_BYTES, obey_robots=False)
        except FetchError as error:
            if error.status and 400 <= error.status < 500 and error.status not in RETRIED:
                return Protego.parse("")
            raise FetchError(f"{error} (asking for robots.txt)", passing=True) from error
        rules = Protego.parse(response.body[:ROBOTS_READ_BYTES].decode("utf-8-sig", "replace"))
        host = self._hosts[site_of(safe_url_string(url))]
        host.delay = max(host.delay, rules.crawl_delay(AGENT) or 0)
        return rules

    async def _ask(self, request: Request, address: str) -> Response:
        host = self._hosts[site_of(request.url)]
        if not is_public(address):
            request.meta["proxy"] = None
        async with host.turn():
            # Scrapy connects to the address that the guard judged, and looks up no other.
            dnscache[urlsplit(request.url).hostname or ""] = address
            try:
                response = await asyncio.shield(self._download(request))
            except Exception as error:
                raise network_error(error) from error
            if response.status in (429, 503):
                host.rest(response.status, header(response, "Retry-After"))
            if response.status >= 300 and response.status not in (304, *REDIRECTS):
                raise status_error(response.status)
        return response


def _request(url: str, max_bytes: int, headers: Mapping[str, str] | None) -> Request:
    try:
        # Hosts are paced by `Host`, so Scrapy's own slots must not join a host's ports.
        meta = {"download_maxsize": max_bytes, "download_slot": site_of(url)}
        return Request(url, headers=dict(headers or {}), meta=meta)
    except ValueError as error:
        raise OutOfBoundsError("not an http or https address") from error
