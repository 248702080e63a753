"""Scrapy's HTTP handler, made as lenient as a browser about headers and strict about cut bodies.

Neither Scrapy nor Twisted has a public way to change how headers are parsed, or to tell a reset
from a close. So private classes are extended, here alone, and the versions of both are capped.
"""

import re
from contextlib import suppress
from typing import Any

from scrapy import Request
from scrapy.core.downloader.handlers import http11
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadCancelledError, ResponseDataLossError
from scrapy.http import Response
from scrapy.responsetypes import responsetypes
from twisted.internet.error import ConnectionDone
from twisted.python.failure import Failure

from crawler.packing import UnpackedTooLargeError, unpack

MAX_HEADER_LINE = 256 * 2**10  # As in browsers.
ABRUPT = b"Nightdesk-Abrupt-End"  # The parser's note to the handler, passed as a header.
XML_ROOT = re.compile(rb"<(rss|feed|rdf:RDF|urlset|sitemapindex|html)[\s>]", re.IGNORECASE)


class _Parser(http11._LenientHTTPClientParser):
    # A site's Content-Security-Policy can pass Twisted's limit, and then none of its pages is read.
    MAX_LENGTH = MAX_HEADER_LINE

    def headerReceived(self, name: bytes, value: bytes) -> None:
        # Some servers send a name that HTTP does not allow, and Twisted would drop the answer.
        with suppress(ValueError):
            super().headerReceived(name.strip(), value)

    def connectionLost(self, reason: Any = None) -> None:
        # With no length given, Twisted reports a reset in mid-body as it does a proper end,
        # and half a page would be stored as whole.
        if isinstance(reason, Failure) and not reason.check(ConnectionDone):
            self.headers.addRawHeader(ABRUPT, b"1")
        super().connectionLost(reason)


# Twisted names its parser's class in its code, so these two are the only way to put in `_Parser`.
class _Protocol(http11._LenientHTTP11ClientProtocol):
    def request(self, request: Any) -> Any:
        response = super().request(request)
        self._parser.__class__ = _Parser
        return response


class _Factory(http11._LenientHTTP11ClientFactory):
    def buildProtocol(self, addr: Any) -> Any:
        return _Protocol(self._quiescentCallback)


class Transport(http11.HTTP11DownloadHandler):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._pool._factory = _Factory

    async def download_request(self, request: Request) -> Response:
        response = await super().download_request(request)
        if codings := b",".join(response.headers.pop("Content-Encoding", None) or ()):
            try:
                body = unpack(
                    response.body, codings.decode("latin-1"), request.meta["download_maxsize"]
                )
            except UnpackedTooLargeError as error:
                raise DownloadCancelledError(str(error)) from error
            kind = responsetypes.from_args(headers=response.headers, url=response.url, body=body)
            response = kind(response.url, response.status, response.headers, body, response.flags)
        if "partial" in response.flags and response.status == 200 and _is_cut(response):
            raise ResponseDataLossError
        return response


def _is_cut(response: Response) -> bool:
    """With no length given, only the closing of the connection says that the body has ended."""
    is_abrupt = ABRUPT in response.headers
    if not (root := XML_ROOT.search(response.body, 0, 2000)):
        # Under TLS, a reset looks like the hasty close that many servers make.
        return is_abrupt and response.url.startswith("http:")
    ending, name = response.body[-5000:].lower(), root[1].lower()
    if name == b"html":  # Its end tags may be left out.
        return is_abrupt and b"</html>" not in ending and b"</body>" not in ending
    return b"</" + name not in ending
