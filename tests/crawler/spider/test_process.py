"""The crawl's process: its deadlines, its death, and what it leaves open."""

import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from crawler.spider import CrawlError
from pipeline.storage.memory import ArchiveMemory
from tests.crawler.samples import feed_of, page
from tests.crawler.web import drip, hang
from tests.support.commands import ENVIRONMENT


def test_sources_that_hang_end_at_their_limit(web):
    web.add("hang", {"/robots.txt": hang})
    web.add("drip", {"/feed": drip})
    seen = web.crawl(seconds_per_source=0.5)
    assert {each.report.status for each in seen.values()} == {"no answer in 0.5 seconds"}


class Impatient(ArchiveMemory):
    """Unpickled in the crawl's process, where it shortens the limit of one request."""

    def __setstate__(self, state):
        from crawler.spider import fetcher

        fetcher.REQUEST_SECONDS = 0.2
        vars(self).update(state)


def test_a_request_has_a_limit_of_its_own_even_if_bytes_keep_coming(web):
    web.add("hang", {"/robots.txt": hang})
    web.add("drip", {"/robots.txt": drip})
    statuses = {each.report.status for each in web.crawl(memory=Impatient).values()}
    assert statuses == {"no answer in time (asking for robots.txt)"}


def test_the_night_ends_at_its_limit_however_many_sources_wait(web):
    for number in range(40):
        web.add(number, {"/robots.txt": hang})
    statuses = {each.report.status for each in web.crawl(seconds_per_night=0.5).values()}
    assert statuses == {"stopped at the night's limit of 0.5 seconds"}


class FatalMemory(ArchiveMemory):
    def visit(self, key):
        os._exit(9)


def test_a_child_that_dies_for_no_file_is_an_error(web):
    web.add("post", {})
    with pytest.raises(CrawlError, match="status 9"):
        web.crawl(memory=FatalMemory)


class Saboteur(ArchiveMemory):
    """Unpickled in the crawl's process, where it makes the parser stick on one page."""

    def __setstate__(self, state):
        from crawler.spider import pages, parser

        def extract(html, url, source):
            if url.endswith("/poison"):
                watch(0.01, exit=True, file=open(os.devnull, "w"))  # noqa: PTH123, SIM115
                threading.Event().wait()
            return sound(html, url, source)

        sound, pages.extract = pages.extract, extract
        watch = parser.faulthandler.dump_traceback_later
        vars(self).update(state)


def test_a_page_that_ends_the_process_is_left_out_and_the_crawl_goes_on(web, capfd):
    routes = dict.fromkeys(("/a", "/poison", "/b"), page())
    web.add("post", routes | {"/feed": feed_of(*routes)})
    seen = web.crawl(memory=Saboteur)["post"]
    assert list(seen.articles) == ["/a", "/b"]
    assert seen.paths.count("/a") == 1
    assert seen.report.refused == {"could not be read in 60 seconds": 1}
    assert capfd.readouterr() == ("", "")


def test_the_watchdog_ends_a_parser_that_is_stuck():
    code = (
        "import asyncio, re; from crawler.spider import parser; parser.READ_SECONDS = 0.05;"
        "asyncio.run(parser.ParserThread(print, ()).read('x', lambda: re.match('(a+)+b', 'a'*99)))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], env=ENVIRONMENT, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (1, b"")


PARENT = """
import sys, datetime
from crawler.spider import crawl
from crawler.records import CrawlSettings, Source
from pipeline.commands.sources.trial import NoMemory
now = datetime.datetime.now(datetime.UTC)
settings = CrawlSettings(now, now, now, allowed_hosts=("127.0.0.1",))
list(crawl([Source("Post", sys.argv[1])], settings, NoMemory()))
"""


def listening_sockets(parent):
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    held = {str(fd.readlink()) for pid in children for fd in Path(f"/proc/{pid}/fd").iterdir()}
    tables = (path.read_text() for path in Path("/proc/net").glob("tcp*"))
    rows = [line.split() for table in tables for line in table.splitlines()[1:]]
    states = [row[3] for row in rows if f"socket:[{row[9]}]" in held]
    assert states, "its one connection should be seen"
    return states.count("0A")


def test_the_child_opens_no_console_and_dies_with_its_parent():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(120)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        with subprocess.Popen([sys.executable, "-c", PARENT, url], env=ENVIRONMENT) as parent:
            try:
                connection, _ = server.accept()
                connection.recv(9999)
                if sys.platform == "linux":
                    assert listening_sockets(parent.pid) == 0
            finally:
                parent.kill()
        with connection:
            connection.settimeout(20)  # Less than the child would wait for an answer.
            assert connection.recv(1) == b""


def test_importing_the_package_is_light():
    code = "import sys, crawler; sys.exit(bool({'scrapy', 'trafilatura'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], env=ENVIRONMENT).returncode == 0
