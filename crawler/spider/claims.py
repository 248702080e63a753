"""Which source has taken up each page, picture and article, so that no other does too."""

import threading
from collections.abc import Collection

from crawler.records import Peers


class Claims:
    """Those of one crawl, and of its peers if it has any. `source` is a source's address."""

    def __init__(self, peers: Peers | None = None) -> None:
        self._peers = peers
        self._taken: set[str] = set()

    def is_taken(self, key: str, source: str) -> bool:
        if key in self._taken:
            return True
        return self._peers is not None and self._peers.claimant(key) not in (None, source)

    def take(self, keys: Collection[str], source: str) -> bool:
        """All of the keys or, if one is taken, none."""
        if not self._taken.isdisjoint(keys) or (
            self._peers and not self._peers.claim(keys, source)
        ):
            return False
        self._taken.update(keys)
        return True

    def drop(self, key: str) -> None:
        self._taken.discard(key)
        if self._peers:
            self._peers.unclaim(key)


class ClaimKeeper:
    """The claims of all peers. A source that is crawled again finds its own still open to it."""

    def __init__(self) -> None:
        self._sources: dict[str, str] = {}
        self._lock = threading.Lock()

    def claim(self, keys: Collection[str], source: str) -> bool:
        with self._lock:
            if any(self._sources.get(key, source) != source for key in keys):
                return False
            self._sources.update(dict.fromkeys(keys, source))
            return True

    def unclaim(self, key: str) -> None:
        self._sources.pop(key, None)

    def claimant(self, key: str) -> str | None:
        return self._sources.get(key)
