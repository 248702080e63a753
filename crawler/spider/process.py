"""Runs a crawl in a child process, because Scrapy's reactor cannot be started twice."""

import logging
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Generator, Iterable
from multiprocessing.connection import Connection
from time import monotonic

from crawler.records import CrawlSettings, Finding, Memory, Peers, Source, SourceReport
from crawler.spider.job import CrawlError, CrawlJob, Message

# How long past a source's own deadline a silent child is taken to be stuck.
GRACE_SECONDS = 120
MAX_FATAL_FILES = 5


def crawl(
    sources: Iterable[Source],
    settings: CrawlSettings,
    memory: Memory,
    peers: Peers | None = None,
    seconds: float | None = None,
) -> Generator[Finding, None, None]:
    """Crawl the sources, and yield what is found as it comes.

    Each item may be stored at once: a visit never comes before the work that it records.
    Each source ends with one report. Closing the generator stops the crawl.
    One of several crawls has `peers`, and the `seconds` that are left of the night.
    """
    job = CrawlJob(list(sources), settings, memory, peers)
    deadline = monotonic() + (settings.seconds_per_night if seconds is None else seconds)
    while job.sources:
        job.seconds = deadline - monotonic()
        yield from _run_child(job)


def _run_child(job: CrawlJob) -> Generator[Finding, None, None]:
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_work, args=(job, sender), daemon=True)
    child.start()
    sender.close()
    parsing = ""
    try:
        while job.sources:
            if not receiver.poll(min(job.settings.seconds_per_source, 86400) + GRACE_SECONDS):
                raise CrawlError("the crawl's process stopped answering")
            try:
                message = receiver.recv()
            except (EOFError, OSError):
                if parsing and len(job.fatal) < MAX_FATAL_FILES and parsing not in job.fatal:
                    job.fatal.add(parsing)
                    return
                child.join(5)
                raise CrawlError(f"the crawl's process died (status {child.exitcode})") from None
            if isinstance(message, CrawlError):
                raise message
            if isinstance(message, str):
                parsing = message
                continue
            if isinstance(message, SourceReport):
                job.sources.remove(message.source)
            yield message
    finally:
        child.kill()
        child.join()
        receiver.close()


def _work(job: CrawlJob, sender: Connection) -> None:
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

        run_spider(job, send)
    except Exception as error:
        send(CrawlError(f"the crawl failed: {error!r}"))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
