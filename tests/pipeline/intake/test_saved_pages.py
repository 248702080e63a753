"""Real publishers' pages, served on loopback behind a feed, and crawled into the archive."""

import gzip
import json
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from crawler.records import CrawlSettings, Source
from pipeline.intake import crawl_into
from pipeline.records.window import Window
from pipeline.runtime.terminal import Stages
from pipeline.storage.archive import open_archive
from tests.support.web import running


class Quiet(SimpleHTTPRequestHandler):
    extensions_map = {"": "text/html; charset=utf-8", ".xml": "application/rss+xml"}  # noqa: RUF012

    def log_message(self, *_):
        pass


def test_saved_pages_are_crawled_into_the_archive(shared_data, tmp_path):
    with gzip.open(shared_data / "pages" / "fundus-en.jsonl.gz") as lines:
        pages = [json.loads(line)["html"] for line in lines]
    for number, page in enumerate(pages):
        (tmp_path / f"page{number}").write_text(page, encoding="utf-8")
    items = "".join(f"<item><link>/page{number}</link></item>" for number in range(len(pages)))
    (tmp_path / "rss.xml").write_text(f'<rss version="2.0"><channel>{items}</channel></rss>')

    now, since = datetime.now(UTC), datetime(1990, 1, 1, tzinfo=UTC)
    # The pages' links and pictures name real hosts.
    settings = CrawlSettings(since, now, now, allowed_hosts=("127.0.0.1",), delay=0)
    web = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path))
    with running(web), open_archive(tmp_path / "data") as archive:
        sources = [Source("Saved", f"http://127.0.0.1:{web.server_port}/rss.xml")]
        first, again = (crawl_into(archive, sources, settings, Stages(quiet=True)) for _ in "12")
        articles = archive.articles.within(Window(now.date(), since, now))

    assert len(articles) == first.articles["new"] >= 0.9 * len(pages)
    assert sum(any(p.caption for p in a.pictures) for a in articles) >= 0.5 * len(pages)
    assert not again.articles
