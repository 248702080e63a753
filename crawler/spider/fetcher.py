"""Polite, guarded requests. Redirects are followed here, so that every hop obeys every rule."""

import asyncio
import re
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from html import escape
from string import punctuation
from time import monotonic
from urllib.parse import quote, unquote, urljoin, urlsplit

from protego import Protego
from scrapy import Request
from scrapy.http import HtmlResponse, Response
from w3lib.html import get_meta_refresh
from w3lib.url import safe_url_string

from crawler.addresses import clean_url, resolve, site_of
from crawler.records import Peers
from crawler.robots import AGENT, parse_robots
from crawler.spider import failures
from crawler.spider.failures import BROKEN, FetchError, OutOfBoundsError
from crawler.spider.guard import Guard, endpoint_of
from crawler.spider.headers import header
from crawler.spider.hosts import LONGEST_WAIT, Host, retry_after
from crawler.spider.visits import VisitLog

MAX_REDIRECTS = 8
ENDLESS = "too many redirects"
REQUEST_SECONDS = 30
REDIRECTS = (301, 302, 303, 307, 308)
RETRIED = (408, 429, 500, 502, 503, 504)
ROBOTS_DOWNLOAD_BYTES = 5 * 2**20
REFRESH_BYTES = 2**16
REFRESH_SECONDS = 15  # After a longer wait, the page was meant to be read.


@dataclass
class Requester:
    """The source for which a request is made."""

    url: str
    deadline: float  # On the monotonic clock.
    requests: int = 0


@dataclass(frozen=True)
class FetchResult:
    """`response` has status 200, 203 or 304, or is the redirect that `stop_at` accepted."""

    url: str
    response: Response
    moved: bool  # Redirects led here, and all were permanent.


class Fetcher:
    def __init__(
        self,
        download: Callable[[Request], Awaitable[Response]],
        guard: Guard,
        visit_log: VisitLog,
        peers: Peers | None = None,
    ) -> None:
        self._peers = peers
        self._download = download
        self._guard = guard
        self._visit_log = visit_log
        self._hosts: dict[str, Host] = {}
        self._robots: dict[str, asyncio.Task[Protego | FetchError]] = {}

    async def get(
        self,
        url: str,
        requester: Requester,
        max_bytes: int,
        headers: Mapping[str, str] | None = None,
        *,
        stop_at: Callable[[str], bool] = lambda _: False,
        obey_robots: bool = True,
    ) -> FetchResult:
        """Raises FetchError. `stop_at` says which targets of redirects need no request."""
        permanent, refreshed = True, False
        for hop in range(MAX_REDIRECTS + 1):
            url = _without_login(url)
            request = _request(url, max_bytes, {**(headers or {}), **_login(url, requester.url)})
            request.meta["proxy"] = await self._guard.admit(request.url, requester.url)
            if obey_robots and not (await self.robots(url, requester)).can_fetch(
                request.url, AGENT
            ):
                advice = "The site forbids this. Try another of its feeds, or remove the source"
                raise OutOfBoundsError("blocked by robots.txt", advice, withheld=True)
            try:
                response = await self._ask(request, requester)
            except FetchError as error:
                if error.blocked or not (error.reason == BROKEN or error.status in RETRIED):
                    raise
                response = await self._ask(request.copy(), requester)
            if response.status == 304 and not any(name.startswith("If-") for name in headers or ()):
                raise FetchError("HTTP 304: unexpected answer", passing=True, status=304)
            if obey_robots and (target := _refresh_target(response, url)):
                response = response.replace(status=302, headers={"Location": target})
                refreshed = True
            if response.status not in REDIRECTS:
                if refreshed:  # The refreshing page would answer its target's validators with 304.
                    response.headers.pop("ETag", None)
                    response.headers.pop("Last-Modified", None)
                return FetchResult(url, response, permanent and hop > 0)
            permanent &= response.status in (301, 308)
            if not (url := resolve(url, _location(response)) or ""):
                raise OutOfBoundsError("redirects to no http or https address", failures.MOVED)
            if stop_at(url):
                return FetchResult(url, response, permanent)
        raise FetchError(ENDLESS, "The site may insist on cookies. Try its feed")

    async def robots(self, url: str, requester: Requester) -> Protego:
        """The rules of the site at `url`. While they cannot be had, nothing there is allowed."""
        address = urljoin(safe_url_string(_without_login(url)), "/robots.txt")
        if address not in self._robots:
            # Sources share the task, so one source's deadline must not end it.
            shared = Requester(requester.url, monotonic() + 4 * REQUEST_SECONDS)
            self._robots[address] = asyncio.create_task(self._read_robots(address, shared))
        rules = await asyncio.shield(self._robots[address])
        if isinstance(rules, FetchError):
            raise replace(rules)
        return rules

    async def _read_robots(self, url: str, requester: Requester) -> Protego | FetchError:
        try:
            result = await self.get(url, requester, ROBOTS_DOWNLOAD_BYTES, obey_robots=False)
        except FetchError as error:
            # RFC 9309: a file that is absent, or behind endless redirects, forbids nothing.
            is_absent = error.status and 400 <= error.status < 500 and not error.passing
            is_empty = error.status and 200 < error.status < 300 and not error.blocked
            if is_absent or is_empty or error.reason == ENDLESS:
                return parse_robots(b"")
            return replace(error, reason=f"{error} (asking for robots.txt)", passing=True)
        rules = parse_robots(result.response.body)
        self._host(url).slow_down(rules.crawl_delay(AGENT) or 0)
        return rules

    def _host(self, url: str) -> Host:
        if (site := site_of(url)) not in self._hosts:
            delay, closed = self._visit_log.settings.delay, self._visit_log.rest_of(site)
            self._hosts[site] = Host(site, delay, closed, self._peers)
        return self._hosts[site]

    async def _ask(self, request: Request, requester: Requester) -> Response:
        host = self._host(request.url)
        async with host.turn(requester.deadline):
            requester.requests += 1
            # Scrapy's download cannot be cancelled, so it times out just after the deadline.
            left = max(0, requester.deadline - monotonic()) + 1
            request.meta["download_timeout"] = min(REQUEST_SECONDS, left)
            try:
                response = await asyncio.shield(self._download(request))
            except Exception as cause:
                raise failures.network_error(cause, request.meta["download_maxsize"]) from cause
            if not (error := failures.response_error(response)):
                return response
            if (seconds := retry_after(header(response, "Retry-After"))) is not None:
                host.rest(seconds, error)
                if seconds > LONGEST_WAIT:
                    self._visit_log.note_rest(site_of(request.url), seconds, error)
            elif response.status in (429, 503):
                host.rest(min(10 * host.delay, LONGEST_WAIT), error)
            raise error


def _refresh_target(response: Response, url: str) -> str | None:
    """Where a prompt meta refresh or Refresh header leads, unless to the page itself."""
    if response.status != 200 or not isinstance(response, HtmlResponse):
        return None
    if value := header(response, "Refresh"):
        markup = f'<meta http-equiv="refresh" content="{escape(value)}">'
    elif b"refresh" in (head := response.body[:REFRESH_BYTES]).lower():
        markup = head.decode(response.encoding, "replace")
    else:
        return None
    try:
        seconds, link = get_meta_refresh(markup, url)
    except ValueError:
        return None
    target = resolve(url, link) if seconds is not None and seconds <= REFRESH_SECONDS else None
    return target if target and clean_url(target) != clean_url(safe_url_string(url)) else None


def _location(response: Response) -> str:
    """Servers send any bytes here, and want the same bytes back."""
    return quote(response.headers.get("Location") or b"", safe=punctuation)


def _without_login(url: str) -> str:
    return re.sub(r"^([^/]*//)[^/?#]*@", r"\1", url)


def _login(url: str, source_url: str) -> dict[str, str]:
    """The one in the source's address, for its own host and port alone."""
    source = urlsplit(source_url)
    if source.username is None or endpoint_of(url) != endpoint_of(source_url):
        return {}
    if urlsplit(url).scheme != source.scheme:
        return {}
    login = f"{unquote(source.username)}:{unquote(source.password or '')}"
    return {"Authorization": f"Basic {b64encode(login.encode()).decode()}"}


def _request(url: str, max_bytes: int, headers: Mapping[str, str]) -> Request:
    try:
        # Hosts are paced by `Host`, so Scrapy's own slots must not join a host's ports.
        meta = {"download_maxsize": max_bytes, "download_slot": site_of(url)}
        return Request(url, headers=dict(headers), meta=meta)
    except ValueError as error:
        raise failures.bad_scheme_error() from error
