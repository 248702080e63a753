"""Tells this machine from others."""

from contextlib import suppress
from ipaddress import ip_address


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    return host.rstrip(".").rpartition(".")[2] == "localhost"
