"""The certificate authorities that a crawl trusts: the system's, and the owner's beside them."""

import os
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from OpenSSL import SSL
from twisted.internet._sslverify import IOpenSSLTrustRoot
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


@implementer(IPolicyForHTTPS, IOpenSSLTrustRoot)
class TrustPolicy:
    def __init__(self, authorities: Authorities) -> None:
        self._authorities = authorities
        # Reading the system's certificates costs more than a request does.
        self.creatorForNetloc = lru_cache(maxsize=64)(self._creator)

    def _creator(self, hostname: bytes, port: int) -> Any:
        options = {"fixBrokenPeers": True}
        root: Any = self  # mypy does not know Zope's interfaces.
        return optionsForClientTLS(hostname.decode(), root, extraCertificateOptions=options)

    def _addCACertsToContext(self, context: SSL.Context) -> None:
        context.set_default_verify_paths()
        for file in self._authorities.files:
            with suppress(SSL.Error):  # As OpenSSL passes over a variable that names no file.
                context.load_verify_locations(file)
        for folder in self._authorities.folders:
            context.load_verify_locations(None, folder)
