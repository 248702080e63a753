import gzip
import ssl
import subprocess
import sys
import threading
import time
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from crawler import (
    Article,
    CrawlError,
    CrawlSettings,
    Picture,
    PictureFile,
    Source,
    SourceReport,
    Visit,
    crawl,
)
from tests.crawler.samples import PARAGRAPHS, FatalMemory, Memory, item, page, photo, rss

NOW = datetime(2026, 6, 2, 22, tzinfo=UTC)
FIGURE = '<figure><img src="{}"><figcaption>The dam at dawn.</figcaption></figure>'


class Night:
    def __init__(self, *urls, memory=None, **changes):
        options = {"allowed_hosts": ("127.0.0.1",), "delay": 0, **changes}
        settings = CrawlSettings(NOW - timedelta(hours=48), NOW, NOW, **options)
        self.items = list(
            crawl([Source("Post", url) for url in urls], settings, memory or Memory())
        )
        self.articles = {article.url: article for article in self.of(Article)}
        self.reports = {report.source.url: report for report in self.of(SourceReport)}
        self.memory = Memory({visit.url: visit for visit in self.of(Visit)})
        assert len(self.of(SourceReport)) == len(urls)

    def of(self, kind):
        return [found for found in self.items if isinstance(found, kind)]


def test_two_nights_of_a_feed(new_site, capfd):
    site = new_site()
    items = [item("/dam?utm_source=rss"), item("/old", date="2020-01-01"), item("/gone")]
    site.routes = {
        "/feed": lambda asked: (
            (304, {}, "")
            if asked["If-None-Match"] == str(len(items))
            else (200, {"ETag": len(items)}, rss(*items))
        ),
        "/dam": page(inside=FIGURE.format("/moved.jpg")),
        "/moved.jpg": (302, {"Location": "/dam.jpg"}, ""),
        "/dam.jpg": lambda asked: photo() if asked["Referer"] else (403, {}, ""),
        "/new": page("Lake fills", published="2041-01-01T10:00:00Z"),
    }
    feed, dam = f"{site.url}/feed", f"{site.url}/dam"
    first = Night(feed)
    assert [type(found) for found in first.items[:2]] == [Article, Visit]
    assert first.items[-2].url == feed
    assert first.articles[dam].text.splitlines() == PARAGRAPHS
    assert [file.url for file in first.of(PictureFile)] == [f"{site.url}/moved.jpg"]
    assert first.reports[feed].refused == {
        "older than the window": 1,
        "HTTP 404: not found, so it may have moved": 1,
    }
    assert all(asked["User-Agent"].startswith("nightdesk/") for _, asked in site.requests)

    site.requests.clear()
    assert Night(feed, memory=first.memory).reports[feed].status == "nothing new"
    assert site.paths == ["/robots.txt", "/feed"]

    items.append(item("/new"))
    first.memory.missing[dam] = [Picture(f"{site.url}/dam.jpg")]
    third = Night(feed, memory=first.memory)
    assert [a.published for a in third.of(Article)] == [datetime(2026, 6, 2, 7, tzinfo=UTC)]
    assert (third.reports[feed].known, third.reports[feed].pictures) == (2, 1)
    assert capfd.readouterr() == ("", "")


def test_a_home_page_leads_to_its_feed_its_sitemap_or_its_links(new_site):
    fed, mapped, linked = sites = new_site(), new_site(), new_site()
    fed.routes = {
        "/": '<html><link rel="alternate" type="application/rss+xml" href="f">',
        "/f": rss(item("/dam")),
    }
    entry = "<{0}><loc>{1}</loc><lastmod>{2}</lastmod></{0}>".format
    maps = entry("sitemap", "/a.gz", "2026-06-02") + entry("sitemap", "/b", "2006-01-01")
    mapped.routes = {
        "/": "<html><p>Welcome",
        "/robots.txt": f"\ufeffSitemap: {mapped.url}/index",
        "/index": f"<sitemapindex>{maps}</sitemapindex>",
        "/a.gz": gzip.compress(f"<urlset>{entry('url', '/dam', '2026-06-02')}</urlset>".encode()),
    }
    linked.routes = {
        "/": '<html><a href="/world">World</a><a href="mailto:desk@post.example">Write</a>',
        "/world": '<html><a href="/dam">Dam</a><a href="/deep">More</a><a href="/old">Old</a>',
        "/deep": '<html><a href="/deeper">More</a>',
        "/old": page(published="2019-03-04T23:30:00-07:00"),
    }
    for site in sites:
        site.routes["/dam"] = page()
    night = Night(*(site.url for site in sites), depth=2)
    assert set(night.articles) == {f"{site.url}/dam" for site in sites}
    assert "/b" not in mapped.paths
    assert "/deeper" not in linked.paths
    assert f"{linked.url}/world" not in night.memory.visits


def test_each_failure_is_named_and_the_night_goes_on(new_site):
    release = threading.Event()
    bomb = (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(60 * 2**20), 1))
    cases = {
        "blocked by robots.txt": {"/robots.txt": "\ufeffUser-agent: *\nDisallow: /"},
        "HTTP 500: server error (asking for robots.txt)": {"/robots.txt": (500, {}, "")},
        "HTTP 403: the site refuses crawlers": {"/feed": (403, {}, "")},
        "too many redirects": {"/feed": (302, {"Location": "/feed"}, "")},
        "not an http or https address": {"/feed": (302, {"Location": "data:,x"}, "")},
        "file too large": {"/feed": bomb},
        "a page with no feed, sitemap or links: perhaps a bot challenge": {"/feed": "<html>Wait"},
        "stopped at its limit of 4 seconds": {"/feed": lambda _: release.wait(30) and ""},
    }
    expected = {}
    for status, routes in cases.items():
        site = new_site()
        site.routes = routes
        expected[f"{site.url}/feed"] = status
    night = Night(*expected, seconds_per_source=4)
    release.set()
    assert {url: report.status for url, report in night.reports.items()} == expected
    assert not any(report.answered for report in night.reports.values())


def test_links_redirects_and_pictures_stay_in_bounds(new_site):
    site, other = new_site(), new_site()
    by_name = site.url.replace("127.0.0.1", "localhost")
    site.routes = {
        "/feed": rss(*map(item, (f"{other.url}/a", "/away", "/dam", f"{by_name}/b"))),
        "/away": (302, {"Location": f"{other.url}/c"}, ""),
        "/dam": page(inside=FIGURE.format(f"{other.url}/dam.jpg")),
    }
    [report] = Night(f"{site.url}/feed").reports.values()
    assert other.requests == []
    assert report.refused == {
        "private address": 2,
        "picture: private address": 1,
        "outside allowed_hosts": 1,
    }


def test_a_host_gets_the_rest_that_it_asks_for(new_site):
    busy, slow = new_site(), new_site()
    summary = f"<description>{PARAGRAPHS[0]}</description>"
    busy.routes = {
        "/feed": (200, {"ETag": "1"}, rss(item("/a"), item("/b", more=summary))),
        "/a": (429, {"Retry-After": "3600"}, ""),
    }
    times = []
    slow.routes = {
        "/robots.txt": "User-agent: nightdesk\nCrawl-delay: 0.3",
        "/feed": rss(item("/a"), item("/b"), item("/c")),
        "/a": lambda _: times.append(time.monotonic()) or page(),
        "/b": lambda _: (
            times.append(time.monotonic()) or (200, {"X-Robots-Tag": "noindex"}, page())
        ),
        "/c": page(head='<meta name="Robots" content="noimageindex">', inside=FIGURE.format("/p")),
    }
    # A source given by name also shows that Scrapy connects to the address the guard found.
    slow_url = slow.url.replace("127.0.0.1", "localhost")
    night = Night(f"{busy.url}/feed", f"{slow_url}/feed", allowed_hosts=("127.0.0.1", "localhost"))
    assert busy.paths == ["/robots.txt", "/feed", "/a"]
    assert night.articles[f"{busy.url}/b"].partial
    assert "etag" not in night.memory.visits[f"{busy.url}/feed"].notes
    assert [later - earlier >= 0.3 for earlier, later in pairwise(times)] == [True]
    assert night.reports[f"{slow_url}/feed"].refused == {"marked noindex": 1}
    assert night.articles[f"{slow_url}/c"].pictures == ()


def test_the_budget_takes_the_newest(new_site):
    site = new_site()
    site.routes = {f"/{hour}": page() for hour in (10, 11, 12)}
    site.routes["/feed"] = rss(*(item(f"/{h}", date=f"2026-06-02T{h}:00Z") for h in (10, 12, 11)))
    assert list(Night(f"{site.url}/feed", articles_per_source=1).articles) == [f"{site.url}/12"]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # In making the certificate.
def test_a_certificate_that_nobody_vouches_for_is_refused(new_site, tmp_path):
    from twisted.internet.ssl import DN, KeyPair

    pem = tmp_path / "site.pem"
    pem.write_bytes(KeyPair.generate(size=2048).selfSignedCert(1, **DN(CN="localhost")).dumpPEM())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    site = new_site()
    site.socket = context.wrap_socket(site.socket, server_side=True)
    [report] = Night(site.url.replace("http", "https")).reports.values()
    assert report.status.startswith("bad certificate")
    assert site.requests == []


def test_a_dead_child_is_an_error(new_site):
    with pytest.raises(CrawlError, match="status 9"):
        Night(new_site().url, memory=FatalMemory())


def test_importing_the_package_is_light():
    code = "import sys, crawler; sys.exit(bool({'scrapy', 'trafilatura'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
