"""Where a crawl may go."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable, Iterable
from urllib.parse import urlsplit

from crawler.addresses import DEFAULT_PORTS, is_ip_address, site_of
from crawler.spider.failures import FetchError, OutOfBoundsError

Resolver = Callable[[str], Awaitable[list[str]]]
DNS_SECONDS = 20
NAT64 = ipaddress.ip_network("64:ff9b::/96")


async def look_up(host: str) -> list[str]:
    """IPv4 addresses only, since Scrapy's resolver connects to no others."""
    found = await asyncio.get_running_loop().getaddrinfo(host, None, family=socket.AF_INET)
    return [str(address[0]) for *_, address in found]


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in NAT64 else None
        ip = ip.ipv4_mapped or ip.sixtofour or translated or ip
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


class Guard:
    def __init__(self, allowed_hosts: Iterable[str] = (), resolver: Resolver = look_up) -> None:
        self.allowed_hosts = {_ascii(host) for host in allowed_hosts}
        self.resolver = resolver
        self.addresses: dict[str, list[str]] = {}

    async def admit(self, url: str, source_url: str) -> str:
        """The IP address to connect to. Only the source's own host and port may be private."""
        parts = urlsplit(url)
        if parts.scheme not in DEFAULT_PORTS or not parts.hostname:
            raise OutOfBoundsError("not an http or https address")
        if self.allowed_hosts and _ascii(parts.hostname) not in self.allowed_hosts:
            raise OutOfBoundsError("outside allowed_hosts")
        addresses = await self._resolve(parts.hostname)
        if site_of(url) != site_of(source_url) and not all(map(is_public, addresses)):
            raise OutOfBoundsError("private address")
        return addresses[0]

    async def _resolve(self, host: str) -> list[str]:
        if is_ip_address(host):
            return [host]
        if host not in self.addresses:
            try:
                self.addresses[host] = await asyncio.wait_for(self.resolver(host), DNS_SECONDS)
            except (OSError, UnicodeError) as error:
                raise FetchError("host name not found", passing=True) from error
        return self.addresses[host]


def _ascii(host: str) -> str:
    host = host.lower().strip("[]").rstrip(".")
    try:
        return host.encode("idna").decode()
    except UnicodeError:
        return host
