"""Shares of a crawl. `test_dask.py` runs them on a real cluster."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from multiprocessing import AuthenticationError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler.addresses import site_of
from crawler.records import CrawlSettings, Fetched, Source, SourceReport, Visit
from crawler.spider import TurnKeeper
from pipeline.intake import spread
from pipeline.intake.coordinator import coordinating
from pipeline.runtime import Cluster, Workers
from pipeline.storage import open_archive
from tests.crawler.samples import feed_of, page
from tests.crawler.web import NOW, Site, redirect
from tests.support.news import demo_records
from tests.support.web import news_site

LOOPBACK, DELAY = "127.0.0.1", 0.1
SETTINGS = CrawlSettings(NOW - timedelta(1), NOW, NOW, (LOOPBACK,), delay=DELAY)
LINES = [line | {"published": NOW.isoformat()} for line in demo_records()[:3]]


@pytest.fixture
def archive(tmp_path):
    with open_archive(tmp_path) as opened:
        yield opened.path


@given(st.lists(st.integers(0, 40), max_size=80), st.integers(1, 9))
def test_each_source_is_in_one_share_with_the_rest_of_its_host(hosts, workers):
    sources = [Source(str(n), f"https://h{host}.example/{n}") for n, host in enumerate(hosts)]
    shares = spread.shares_of(sources, workers)
    assert sorted((s for share in shares for s in share), key=lambda s: int(s.name)) == sources
    assert sum(len({site_of(s.url) for s in share}) for share in shares) == len(set(hosts))
    assert all(shares) and len(shares) >= min(workers, len(set(hosts)))


def test_a_source_with_an_impossible_port_has_a_share_too():
    sources = [Source("Post", "https://post.example:99999/")]
    assert spread.shares_of(sources, 2) == [sources]


@pytest.fixture
def apart(monkeypatch):
    """On loopback, only sources of one host may lead to the same pages."""
    monkeypatch.setattr(spread, "shares_of", lambda sources, _: [[s] for s in sources])


def test_two_shares_on_one_host_keep_one_pace_and_fetch_each_file_once(archive, apart):
    with news_site(LINES) as site, ThreadPoolExecutor(2) as pool:
        sources = [Source(name, f"{site.feed}/{name}") for name in "ab"]
        cluster = Cluster(LOOPBACK, is_remote=False)
        found = list(spread.spread_crawl(sources, SETTINGS, archive, Workers(pool, 2), cluster))
    assert sum(isinstance(item, Fetched) for item in found) == 3
    assert sum(item.kept for item in found if isinstance(item, SourceReport)) == 3
    files = [path for path in site.requests if path != "/robots.txt"]
    assert len(files) == len(set(files)) == 2 + 3 + 3
    assert all(later - earlier >= DELAY for earlier, later in pairwise(site.times))


def test_a_share_that_is_crawled_again_loses_nothing_to_the_others(archive, apart, monkeypatch):
    """The first share takes an article and is lost. The second is led to it by a redirect."""
    routes = {"/robots.txt": "User-agent: *\nCrawl-delay: 0.3", "/a": page()}
    routes |= {"/post": feed_of("/a"), "/hub": feed_of("/out"), "/out": redirect("/a")}
    whole = spread._crawl_share

    def crawl_share(settings, coordinator, share):
        findings = whole(settings, coordinator, share)
        return "lost" if share[0].name == "post" else findings

    monkeypatch.setattr(spread, "_crawl_share", crawl_share)
    with closing(Site(routes)) as site:
        sources = [Source(name, f"{site.origin}/{name}") for name in ("post", "hub")]
        cluster = Cluster(LOOPBACK, is_remote=False)
        found = list(spread.spread_crawl(sources, SETTINGS, archive, Workers(), cluster))
    [fetched] = [item for item in found if isinstance(item, Fetched)]
    assert fetched.source.name == "post"
    [note] = [item for item in found if isinstance(item, Visit) and item.key.endswith("/out")]
    assert found.index(fetched) < found.index(note)
    assert all(later.time - earlier.time >= 0.3 for earlier, later in pairwise(site.asked))


@pytest.mark.parametrize("is_remote", [True, False])
def test_loopback_sources_and_failed_shares_are_crawled_here(archive, monkeypatch, is_remote):
    sent = []
    monkeypatch.setattr(spread, "_crawl_share", lambda *given: sent.append(given) or "no route")
    monkeypatch.setattr(spread, "crawl", lambda sources, *_: sources)
    sources, cluster = [Source("Mine", "http://localhost:81/")], Cluster(LOOPBACK, is_remote)
    assert list(spread.spread_crawl(sources, SETTINGS, archive, Workers(), cluster)) == sources
    assert len(sent) == (not is_remote)


def test_only_a_holder_of_the_key_is_answered(archive):
    with coordinating(LOOPBACK, archive, 60) as coordinator:
        with pytest.raises(AuthenticationError):
            replace(coordinator, secret=b"guess").has_picture("x")
        assert coordinator.has_picture("x") is False


def test_a_turn_is_freed_by_a_crawl_that_dies_and_a_rest_binds_all():
    keeper = TurnKeeper()
    assert keeper.take_turn("dying", "host", 0) == 0 < keeper.take_turn("other", "host", 0)
    keeper.end_turns("dying")
    assert keeper.take_turn("other", "host", 0) == 0
    keeper.end_turn("other", "host", 500)
    assert keeper.take_turn("third", "host", 0) > 400
