"""Makes Twisted connect to the addresses that the guard judged, and look up no others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from twisted.internet.address import IPv4Address, IPv6Address

from crawler.spider.guard import Guard


@dataclass
class _Resolution:
    """Twisted's `IHostResolution`."""

    name: str

    def cancel(self) -> None:
        """It is complete before anyone can ask."""


class GuardedResolver:
    """Twisted's `IHostnameResolver`, for IPv4 and IPv6."""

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
