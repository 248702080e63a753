"""Runs a crawl in a child process, because Scrapy's reactor cannot be started twice."""

import logging
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Iterable, Iterator
from multiprocessing.connection import Connection

from crawler.records import CrawlSettings, Finding, Memory, Source

# How long past a source's own deadline a silent child is taken to be stuck.
GRACE_SECONDS = 120


class CrawlError(RuntimeError):
    """The crawl's process ended before its work was done."""


def crawl(sources: Iterable[Source], settings: CrawlSettings, memory: Memory) -> Iterator[Finding]:
    """Crawl the sources, and yield what is found as it comes.

    Each item may be stored at once: a visit follows the work that it vouches for. Each source
    ends with one report. Closing the iterator stops the crawl.
    """
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(
        target=_work, args=(list(sources), settings, memory, sender), daemon=True
    )
    child.start()
    sender.close()
    try:
        while receiver.poll(settings.seconds_per_source + GRACE_SECONDS):
            try:
                message = receiver.recv()
            except (EOFError, OSError):
                child.join(5)
                raise CrawlError(f"the crawl's process died (status {child.exitcode})") from None
            if message is None:
                return
            if isinstance(message, CrawlError):
                raise message
            yield message
        raise CrawlError("the crawl's process stopped answering")
    finally:
        child.kill()
        child.join()
        receiver.close()


def _work(
    sources: list[Source], settings: CrawlSettings, memory: Memory, sender: Connection
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    # The terminal is the parent's, and every failure is counted in its source's report.
    logging.disable()
    warnings.simplefilter("ignore")
    try:
        from crawler.spider.news import run_spider

        run_spider(sources, settings, memory, sender.send)
    except Exception as error:
        sender.send(CrawlError(f"the crawl failed: {error!r}"))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
