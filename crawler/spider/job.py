"""What passes between the parent and the crawl's process."""

from dataclasses import dataclass, field

from crawler.records import CrawlSettings, Finding, Memory, Peers, Source


class CrawlError(RuntimeError):
    """The crawl's process ended before its work was done."""


# A string is the address of the file that the child is parsing, and is empty once it has.
Message = Finding | CrawlError | str


@dataclass
class CrawlJob:
    """The work that is left for a child process."""

    sources: list[Source]  # Those that have no report yet.
    settings: CrawlSettings
    memory: Memory
    peers: Peers | None = None
    seconds: float = 0
    fatal: set[str] = field(default_factory=set)  # Files that ended an earlier child.
