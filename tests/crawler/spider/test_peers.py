"""Two crawls that share a host, each with a `Host` of its own."""

import asyncio
from functools import partial
from time import monotonic
from types import SimpleNamespace

import pytest

from crawler.spider import TurnKeeper, hosts
from crawler.spider.failures import FetchError


@pytest.fixture
def pair():
    keeper = TurnKeeper()

    def host(crawl):
        take, end = partial(keeper.take_turn, crawl), partial(keeper.end_turn, crawl)
        peers = SimpleNamespace(take_turn=take, end_turn=end, slow_down=keeper.slow_down)
        return hosts.Host("post.example", 0, peers=peers)

    return host("one"), host("other")


def ask(host, during=lambda: None):
    async def request():
        async with host.turn(monotonic() + 60):
            during()

    asyncio.run(request())


def test_a_crawl_delay_binds_the_other_crawl_as_soon_as_it_is_read(pair):
    one, other = pair
    ask(one)
    one.slow_down(600)
    with pytest.raises(FetchError, match="seconds between requests"):
        ask(other)


def test_a_long_crawl_delay_is_waited_out_while_there_is_time(pair, monkeypatch):
    monkeypatch.setattr(hosts, "LONGEST_WAIT", 0.01)
    (one, other), times = pair, []
    one.slow_down(0.1)
    for host in (one, other):
        ask(host, lambda: times.append(monotonic()))
    assert times[1] - times[0] >= 0.1


def test_a_long_rest_closes_the_host_to_both(pair):
    one, other = pair
    ask(one, lambda: one.rest(45, FetchError("HTTP 429")))
    with pytest.raises(FetchError, match="asked for a rest"):
        ask(other)


def test_a_run_of_failures_closes_the_host_to_both(pair):
    def fail():
        raise FetchError("HTTP 500", passing=True)

    one, other = pair
    for _ in range(hosts.MAX_FAILURES_IN_A_ROW):
        with pytest.raises(FetchError, match="500"):
            ask(one, fail)
    with pytest.raises(FetchError, match="keeps failing"):
        ask(other)
