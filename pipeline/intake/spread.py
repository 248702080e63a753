"""Crawls on the workers of a cluster. Each takes a share of the sources, split by host."""

import logging
import multiprocessing
from collections.abc import Generator, Sequence
from copy import copy
from functools import partial
from math import ceil
from pathlib import Path
from urllib.parse import urlsplit

from crawler.addresses import resolve, site_of
from crawler.records import CrawlSettings, Finding, Source, Visit
from crawler.spider import CrawlError, crawl
from pipeline.intake.coordinator import Coordinator, coordinating
from pipeline.runtime import Cluster, Workers, is_loopback

# A share's findings, with their pictures, are held in memory until it ends.
SOURCES_A_SHARE = 16

log = logging.getLogger(__name__)


def spread_crawl(
    sources: Sequence[Source],
    settings: CrawlSettings,
    archive: Path,
    workers: Workers,
    cluster: Cluster,
) -> Generator[Finding, None, None]:
    """A share counts only once it is whole, so one whose worker dies is simply crawled again."""
    # On another machine, a loopback address would lead to that machine's own services.
    here = [s for s in sources if cluster.is_remote and is_loopback(urlsplit(s.url).hostname or "")]
    shares = shares_of([source for source in sources if source not in here], workers.count)
    # These go last: one may say that a page is known, whose article another share has yet to bring.
    visits: list[Visit] = []
    with coordinating(cluster.own_host, archive, settings.seconds_per_night) as coordinator:
        results = workers.map(partial(_crawl_share, settings, coordinator), shares)
        for share, result in zip(shares, results, strict=True):
            if isinstance(result, str):
                log.warning("A worker could not crawl (%s). This machine takes its share.", result)
                here += share
            else:
                visits += (finding for finding in result if isinstance(finding, Visit))
                yield from (finding for finding in result if not isinstance(finding, Visit))
        yield from crawl(here, settings, coordinator, coordinator, coordinator.seconds_left())
    yield from visits


def shares_of(sources: Sequence[Source], workers: int) -> list[list[Source]]:
    """Shares of like size, at least one for each worker. A host's sources stay together."""
    by_site: dict[str, list[Source]] = {}
    for source in sources:
        site = site_of(source.url) if resolve("", source.url) else ""  # The crawl will say why not.
        by_site.setdefault(site, []).append(source)
    count = min(len(by_site), max(workers, ceil(len(sources) / SOURCES_A_SHARE)))
    shares: list[list[Source]] = [[] for _ in range(count)]
    for group in sorted(by_site.values(), key=len, reverse=True):
        min(shares, key=len).extend(group)
    return shares


def _crawl_share(
    settings: CrawlSettings, coordinator: Coordinator, share: list[Source]
) -> list[Finding] | str:
    """Runs on a worker. A string is the cause of its failure."""
    # Dask's workers are daemons, which may start no process. Ours ends with its parent anyway.
    multiprocessing.current_process().daemon = False
    try:
        seconds = copy(coordinator).seconds_left()  # Threads must not share a connection.
        return list(crawl(share, settings, coordinator, coordinator, seconds))
    except (OSError, EOFError, multiprocessing.AuthenticationError) as error:
        return f"it cannot reach this machine at {coordinator.address[0]}: {error!r}"
    except CrawlError as error:
        return str(error)
