"""The certificate authorities that a crawl trusts: the system's, and the owner's beside them."""

import os
import sys
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from OpenSSL import SSL, crypto
from scrapy.crawler import Crawler
from twisted.internet.interfaces import IOpenSSLClientConnectionCreator
from twisted.internet.ssl import optionsForClientTLS
from twisted.web.iweb import IPolicyForHTTPS
from zope.interface import implementer


class Authorities(NamedTuple):
    files: list[str]
    folders: list[str]


def take_authorities(certificates: Path | None) -> Authorities:
    """The owner's. OpenSSL's variables are unset, since they would replace the system's."""
    files = [str(certificates or ""), os.environ.pop("SSL_CERT_FILE", "")]
    folders = os.environ.pop("SSL_CERT_DIR", "").split(os.pathsep)
    if sys.platform != "linux":  # Elsewhere OpenSSL does not find the system's certificates.
        import certifi

        files.append(certifi.where())
    return Authorities([*filter(None, files)], [*filter(None, folders)])


@implementer(IPolicyForHTTPS)
class TrustPolicy:
    def __init__(self, authorities: Authorities) -> None:
        # Reading the system's certificates costs more than a request does.
        self.creatorForNetloc = lru_cache(maxsize=64)(partial(_Connector, authorities))

    @classmethod
    def from_crawler(cls, crawler: Crawler, **_: object) -> Self:
        return cls(crawler.settings["CERTIFICATES"])


@implementer(IOpenSSLClientConnectionCreator)
class _Connector:
    """Twisted's own, which trusts the system's authorities, with the owner's added."""

    def __init__(self, authorities: Authorities, hostname: bytes, port: int) -> None:
        self._authorities = authorities
        options = {"fixBrokenPeers": True}
        self._creator: Any = optionsForClientTLS(hostname.decode(), extraCertificateOptions=options)
        self._context: SSL.Context | None = None

    def clientConnectionForTLS(self, tlsProtocol: Any) -> SSL.Connection:
        connection = self._creator.clientConnectionForTLS(tlsProtocol)
        if (context := connection.get_context()) is not self._context:
            store = context.get_cert_store()
            for file in self._authorities.files:
                # As OpenSSL passes over a variable that names no file.
                with suppress(crypto.Error):
                    store.load_locations(file)
            for folder in self._authorities.folders:
                store.load_locations(None, folder)
            self._context = context
        return connection
