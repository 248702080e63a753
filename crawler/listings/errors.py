"""Why a list of articles could not be read."""

from collections.abc import Iterable
from typing import Any


class FeedError(ValueError):
    """The bytes are not a feed or sitemap that can be read."""


class NotAFeedError(FeedError):
    """The bytes are something else, such as a web page."""


def check_nesting(log: Iterable[Any]) -> None:
    """At its limit of depth, a recovering lxml parser only stops and makes a note in its log."""
    if any("Excessive depth" in error.message for error in log):
        raise FeedError("the file nests more than 256 elements deep")
