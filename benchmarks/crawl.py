"""What a crawl costs in requests, CPU time and memory, on loopback sites.

python -m benchmarks.crawl
"""

import gzip
import random
import resource
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from tests.crawler.samples import feed_of, illustrated, index, page, photo, sitemap
from tests.crawler.web import NOW, Web, drip, failure, hang, tagged

SOURCES, ARTICLES, FILES, ADDRESSES = 30, 10, 30, 50_000


def measure(name: str, web: Web, **settings: object) -> None:
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    seen = web.crawl(**settings).values()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(
        f"{name}: {sum(len(each.articles) for each in seen)} articles, "
        f"{sum(len(each.asked) for each in seen)} requests, {cpu:.1f} CPU seconds, "
        f"{time.monotonic() - started:.0f} s in all, at most {after.ru_maxrss / 1024:.0f} MB so far"
    )


def add_feeds(web: Web, count: int) -> None:
    routes = {f"/{n}": illustrated(f"/dam-{n}.jpg") for n in range(ARTICLES)}
    pictures = {f"/dam-{n}.jpg": photo(seed=n) for n in range(ARTICLES)}
    for number in range(count):
        web.add(f"feed {number}", {"/feed": tagged(feed_of(*routes))} | routes | pictures)


def packed_sitemap(file: int) -> bytes:
    """The last file is the newest, and the index does not say so."""
    numbers = range(file * ADDRESSES, (file + 1) * ADDRESSES)
    step = timedelta(minutes=7)
    times = ((f"/{n}", NOW - step * (FILES * ADDRESSES - n)) for n in numbers)
    return gzip.compress(sitemap(*((url, at.isoformat()) for url, at in times)).encode(), 1)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Web(Path(folder, "start")) as web:
            web.add("empty", {"/feed": feed_of()})
            measure("one empty feed", web)
        with Web(Path(folder, "text")) as web:
            add_feeds(web, SOURCES)
            measure(f"{SOURCES} feeds of short pages, without pictures", web, pictures=False)
        with Web(Path(folder, "feeds")) as web:
            add_feeds(web, SOURCES)
            measure(f"{SOURCES} feeds, a picture to each article", web)
            measure("the same again", web)
        with Web(Path(folder, "faults")) as web:
            add_feeds(web, 2 * SOURCES // 3)
            faults = (hang, drip, failure(500), random.Random(0).randbytes(50_000), lambda _: None)
            for number in range(SOURCES // 3):
                web.add(f"fault {number}", {"/feed": faults[number % len(faults)]})
            measure("a third hang, drip, fail, send rubbish or hang up", web)
        with Web(Path(folder, "huge")) as web:
            maps = {f"/map{n}.xml.gz": lambda _, n=n: packed_sitemap(n) for n in range(FILES)}
            last = FILES * ADDRESSES
            pages = {f"/{n}": page(published=None) for n in range(last - 500, last)}
            web.add("huge", {"/feed": index(*maps)} | maps | pages)
            measure(f"an undated index of {FILES} sitemaps of {ADDRESSES:,} addresses", web)


if __name__ == "__main__":
    main()
