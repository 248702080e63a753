"""Shares of a crawl. `test_dask.py` runs them on a real cluster."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from multiprocessing import AuthenticationError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler.addresses import site_of
from crawler.records import CrawlSettings, Fetched, Source
from crawler.spider import TurnKeeper
from pipeline.intake import spread
from pipeline.intake.coordinator import coordinating
from pipeline.runtime import Cluster, Workers
from pipeline.storage import open_archive
from tests.support.news import NOON, demo_records
from tests.support.web import news_site

LOOPBACK, DELAY = "127.0.0.1", 0.1
SETTINGS = CrawlSettings(NOON - timedelta(1), NOON, NOON, (LOOPBACK,), delay=DELAY)
LINES = [line | {"published": NOON.isoformat()} for line in demo_records()[:3]]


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


def test_a_host_that_two_shares_use_keeps_one_pace(archive, monkeypatch):
    monkeypatch.setattr(spread, "shares_of", lambda sources, _: [[s] for s in sources])
    with news_site(LINES) as site, ThreadPoolExecutor(2) as pool:
        sources = [Source(name, f"{site.feed}/{name}") for name in "ab"]
        cluster = Cluster(LOOPBACK, is_remote=False)
        found = list(spread.spread_crawl(sources, SETTINGS, archive, Workers(pool, 2), cluster))
    assert sum(isinstance(item, Fetched) for item in found) == 6
    assert all(later - earlier >= DELAY for earlier, later in pairwise(site.times))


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
            replace(coordinator, key=b"guess").has_picture("x")
        assert coordinator.has_picture("x") is False


def test_a_turn_is_freed_by_a_crawl_that_dies_and_a_rest_binds_all():
    keeper = TurnKeeper()
    assert keeper.claim("dying", "host", 0) == 0 < keeper.claim("other", "host", 0)
    keeper.release_all("dying")
    assert keeper.claim("other", "host", 0) == 0
    keeper.release("other", "host", 500)
    assert keeper.claim("third", "host", 0) > 400
