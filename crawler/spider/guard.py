"""Which addresses a crawl may request, and through which proxy."""

import asyncio
import ipaddress
import re
import socket
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from twisted.internet.address import IPv4Address, IPv6Address

from crawler.addresses import DEFAULT_PORTS, is_ip_address, site_of
from crawler.spider.failures import FetchError, OutOfBoundsError, bad_scheme_error

Resolver = Callable[[str], Awaitable[list[str]]]
DNS_SECONDS = 20
DNS_ATTEMPTS = 2
# A look-up that hangs keeps its thread, and the event loop's own few would soon all be taken.
DNS_THREADS = ThreadPoolExecutor(256)
NAT64 = ipaddress.ip_network("64:ff9b::/96")
# A proxy's own DNS may answer every name from one of these, which no real network uses.
FAKE_NETWORKS = [
    ipaddress.ip_network(network)
    for network in (
        "198.18.0.0/15",
        "240.0.0.0/4",
        "fc00::/18",
        "fdfe:dcba:9876::/48",
        "2001:2::/48",
    )
]
# One label, a number in some spelling, or a domain that is kept for private networks.
PRIVATE_NAME = re.compile(
    r"[^.]*|.*\.(\d+|0x[\da-f]*|localhost|local|localdomain|internal|intranet|lan|home|corp|arpa)"
)


async def look_up(host: str) -> list[str]:
    ask = partial(socket.getaddrinfo, host, None, type=socket.SOCK_STREAM)
    found = await asyncio.get_running_loop().run_in_executor(DNS_THREADS, ask)
    return [str(address[0]) for *_, address in found]


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return False
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in NAT64 else None
        ip = ip.ipv4_mapped or ip.sixtofour or translated or ip
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


def _is_fake(address: str) -> bool:
    return any(ipaddress.ip_address(address) in network for network in FAKE_NETWORKS)


class Guard:
    """`proxies` has the form of `urllib.request.getproxies_environment`."""

    def __init__(
        self,
        allowed_hosts: Iterable[str] = (),
        proxies: Mapping[str, str] | None = None,
        resolver: Resolver = look_up,
    ) -> None:
        self._allowed_hosts = {_ascii(host) for host in allowed_hosts}
        self._proxies = proxies or {}
        self._resolver = resolver
        self._addresses: dict[str, list[str]] = {}
        self._misses: Counter[str] = Counter()

    async def admit(self, url: str, source_url: str) -> str | None:
        """The proxy to ask, if any. Only the source's own host and port may be private."""
        parts = urlsplit(url)
        if parts.scheme not in DEFAULT_PORTS or not parts.hostname:
            raise bad_scheme_error()
        host = _ascii(parts.hostname)
        if self._allowed_hosts and host not in self._allowed_hosts:
            raise OutOfBoundsError("outside allowed_hosts", f"Add {host} to allowed_hosts")
        proxy = self._proxies.get(parts.scheme) or self._proxies.get("all")
        if proxy_bypass_environment(parts.netloc.rpartition("@")[2], self._proxies):
            proxy = None
        addresses = await self._resolve(host)
        # On many networks only the proxy can look up outside names.
        is_for_proxy = bool(proxy) and not (is_ip_address(host) or PRIVATE_NAME.fullmatch(host))
        if not (addresses or is_for_proxy):
            advice = "Check the address's spelling, and this machine's network"
            raise FetchError("host name not found", advice, passing=True)
        private = [a for a in addresses if not (is_public(a) or (is_for_proxy and _is_fake(a)))]
        if private and endpoint_of(url) != endpoint_of(source_url):
            advice = f"If you trust {site_of(url)}, add it as a source of its own"
            raise OutOfBoundsError("leads to a private address", advice)
        is_local = any(ipaddress.ip_address(address).is_loopback for address in private)
        is_direct = private and (is_local or not is_for_proxy)
        return await self._usable(proxy) if proxy and not is_direct else None

    def addresses_of(self, host: str) -> list[str]:
        """The addresses that were checked. Connections use only these, against DNS rebinding."""
        return [host] if is_ip_address(host) else self._addresses.get(_ascii(host), [])

    async def _usable(self, proxy: str) -> str:
        proxy = proxy if "://" in proxy else f"http://{proxy}"
        parts = urlsplit(proxy)
        if parts.scheme != "http" or not await self._resolve(_ascii(parts.hostname or "")):
            advice = "Set http_proxy and https_proxy to http://HOST:PORT of a proxy that exists"
            raise FetchError("the proxy cannot be used", advice, passing=True)
        return proxy

    async def _resolve(self, host: str) -> list[str]:
        if not self.addresses_of(host) and self._misses[host] < DNS_ATTEMPTS:
            try:
                found = await asyncio.wait_for(self._resolver(host), DNS_SECONDS)
            except (OSError, ValueError):
                found = []
            self._misses[host] += not found
            # Of two look-ups at once, the first stands: a request may already be waiting on it.
            if found:
                self._addresses.setdefault(host, found)
        return self.addresses_of(host)


def endpoint_of(url: str) -> tuple[str, int]:
    parts = urlsplit(url)
    return _ascii(parts.hostname or ""), parts.port or DEFAULT_PORTS[parts.scheme]


def _ascii(host: str) -> str:
    host = host.lower().strip("[]").rstrip(".")
    try:
        return host.encode("idna").decode()
    except UnicodeError:
        return host


@dataclass
class _Resolution:
    """Twisted's `IHostResolution`."""

    name: str

    def cancel(self) -> None:
        """It is complete before anyone can ask."""


class GuardedResolver:
    """Makes Twisted connect to the addresses that the guard judged, and look up no others."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    def resolveHostName(
        self,
        resolutionReceiver: Any,
        hostName: str,
        portNumber: int = 0,
        addressTypes: Sequence[type] | None = None,
        transportSemantics: str = "TCP",
    ) -> _Resolution:
        resolution = _Resolution(hostName)
        resolutionReceiver.resolutionBegan(resolution)
        for address in self._guard.addresses_of(hostName):
            kind = IPv6Address if ":" in address else IPv4Address
            if addressTypes is None or kind in addressTypes:
                resolutionReceiver.addressResolved(kind("TCP", address, portNumber))
        resolutionReceiver.resolutionComplete()
        return resolution
