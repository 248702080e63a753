"""Why an address could not be had, in words for the owner."""

from scrapy import exceptions

STATUS_CAUSES = {
    401: "the site wants a login",
    402: "the site wants payment",
    403: "the site refuses crawlers",
    404: "not found, so it may have moved",
    410: "removed for good",
    429: "the site asks for fewer requests",
    451: "withheld for legal reasons",
}


class FetchError(Exception):
    """`passing` says that another night may go better."""

    def __init__(self, reason: str, *, passing: bool = False, status: int | None = None) -> None:
        super().__init__(reason)
        self.passing = passing
        self.status = status


class OutOfBoundsError(FetchError):
    """The crawl may not go to this address."""


def status_error(status: int) -> FetchError:
    cause = STATUS_CAUSES.get(status, "server error" if status >= 500 else "unexpected answer")
    passing = status >= 500 or status in (403, 408, 429)
    return FetchError(f"HTTP {status}: {cause}", passing=passing, status=status)


def network_error(error: Exception) -> FetchError:
    # With our middlewares, only a body that unpacks past the limit raises IgnoreRequest.
    if isinstance(error, exceptions.DownloadCancelledError | exceptions.IgnoreRequest):
        return FetchError("file too large")
    if isinstance(error, exceptions.DownloadTimeoutError):
        reason = "no answer in time"
    elif isinstance(error, exceptions.DownloadConnectionRefusedError):
        reason = "connection refused"
    elif any(sign in repr(error).lower() for sign in ("certificate", "ssl", "verificationerror")):
        reason = "bad certificate or TLS failure"
    else:
        reason = "connection broken or answer garbled"
    return FetchError(reason, passing=True)
