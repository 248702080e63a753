"""Runs a crawl in a child process, because Scrapy's reactor cannot be started twice."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from time import monotonic

from crawler.records import CrawlSettings, Finding, Memory, Source, SourceReport

# How long past a source's own deadline a silent child is taken to be stuck.
GRACE_SECONDS = 120
MAX_FATAL_FILES = 5


class CrawlError(RuntimeError):
    """The crawl's process ended before its work was done."""


# A string is the address of the file that the child is parsing, and is empty once it has.
Message = Finding | CrawlError | str


@dataclass
class Order:
    """What a child is to do."""

    sources: list[Source]  # Those that have no report yet.
    settings: CrawlSettings
    memory: Memory
    seconds: float = 0
    fatal: set[str] = field(default_factory=set)  # Files that ended an earlier child.


def crawl(
    sources: Iterable[Source], settings: CrawlSettings, memory: Memory
) -> Generator[Finding, None, None]:
    """Crawl the sources, and yield what is found as it comes.

    Each item may be stored at once: a visit never comes before the work that it vouches for.
    Each source ends with one report. Closing the generator stops the crawl.
    """
    order = Order(list(sources), settings, memory)
    deadline = monotonic() + settings.seconds_per_night
    while order.sources:
        order.seconds = deadline - monotonic()
        yield from _run_child(order)


def _run_child(order: Order) -> Generator[Finding, None, None]:
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_work, args=(order, sender), daemon=True)
    child.start()
    sender.close()
    reading = ""
    try:
        while order.sources:
            if not receiver.poll(min(order.settings.seconds_per_source, 86400) + GRACE_SECONDS):
                raise CrawlError("the crawl's process stopped answering")
            try:
                message = receiver.recv()
            except (EOFError, OSError):
                if reading and len(order.fatal) < MAX_FATAL_FILES and reading not in order.fatal:
                    order.fatal.add(reading)
                    return
                child.join(5)
                raise CrawlError(f"the crawl's process died (status {child.exitcode})") from None
            if isinstance(message, CrawlError):
                raise message
            if isinstance(message, str):
                reading = message
                continue
            if isinstance(message, SourceReport):
                order.sources.remove(message.source)
            yield message
    finally:
        child.kill()
        child.join()
        receiver.close()


def _work(order: Order, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    # The terminal is the parent's, and every failure is counted in its source's report.
    logging.disable()
    warnings.simplefilter("ignore")
    sending = threading.Lock()

    def send(message: Message) -> None:
        with sending:
            sender.send(message)

    try:
        from crawler.spider.news import run_spider

        if sys.platform != "linux":  # Elsewhere OpenSSL does not find the system's certificates.
            import certifi

            os.environ.setdefault("SSL_CERT_FILE", certifi.where())
        run_spider(order, send)
    except Exception as error:
        send(CrawlError(f"the crawl failed: {error!r}"))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
