"""A real scheduler and two worker processes, on loopback."""

import socket
import subprocess
import threading
from contextlib import ExitStack
from itertools import pairwise

import pytest
from distributed import Client, LocalCluster

from crawler.records import Source
from pipeline.night.runner import open_night
from pipeline.runtime import dask_cluster
from pipeline.runtime.config import Config
from pipeline.runtime.errors import NightdeskError
from pipeline.runtime.workers import open_workers
from tests.support.commands import ENVIRONMENT, command
from tests.support.news import NOON, demo_records
from tests.support.web import news_site

LOOPBACK = "127.0.0.1"
DELAY = 0.2


@pytest.fixture
def scheduler():
    options = {"host": LOOPBACK, "dashboard_address": f"{LOOPBACK}:0", "protocol": "tcp"}
    with LocalCluster(n_workers=0, scheduler_kwargs={"dashboard": False}, **options) as cluster:
        yield cluster


def start_worker(address, name, stack):
    options = ["--host", LOOPBACK, "--dashboard-address", f"{LOOPBACK}:0", "--no-dashboard"]
    options += ["--name", name, "--nthreads", 1, "--no-nanny"]
    worker = subprocess.Popen(
        command("worker", address, *options, program="dask"),
        env=ENVIRONMENT,
        stderr=subprocess.DEVNULL,
    )
    stack.callback(worker.wait)
    stack.callback(worker.kill)
    return worker


def night(folder, workers, sites):
    sources = [Source(f"Post {number}", site.feed) for number, site in enumerate(sites)]
    config = Config(crawl={"delay": DELAY}, allowed_hosts=[LOOPBACK])
    with open_night(config, folder / "data", folder / "output", workers) as runner:
        return runner.crawl_night(sources, None, NOON).edition


def test_the_edition_is_the_local_one_even_when_a_worker_dies_in_mid_crawl(scheduler, tmp_path):
    address, done = scheduler.scheduler_address, threading.Event()
    lines = [line | {"published": NOON.isoformat()} for line in demo_records()[:6]]

    def kill_a_crawling_worker():
        while not done.wait(0.01) and not all(site.requests for site in sites):
            pass
        busy = [state for state in scheduler.scheduler.workers.values() if state.processing]
        workers[busy[0].name].kill()

    with ExitStack() as stack:
        stack.callback(done.set)
        workers = {name: start_worker(address, name, stack) for name in ("east", "west")}
        sites = [stack.enter_context(news_site(lines[part::2])) for part in range(2)]
        local = night(tmp_path / "local", 1, sites)
        asked = sum(len(site.requests) for site in sites)
        for site in sites:
            site.requests.clear()
            site.times.clear()
        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        threading.Thread(target=kill_a_crawling_worker).start()
        assert night(tmp_path / "spread", address, sites) == local
    assert local.counts.articles == 6
    assert sum(len(site.requests) for site in sites) > asked
    assert all(b - a >= DELAY for site in sites for a, b in pairwise(site.times))


def test_a_cluster_without_workers_is_named(scheduler, monkeypatch):
    monkeypatch.setattr(dask_cluster, "WORKER_SECONDS", 1)
    with (
        pytest.raises(NightdeskError, match="no worker"),
        open_workers(scheduler.scheduler_address),
    ):
        pass


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(dask_cluster, "CONNECT_SECONDS", 1)
    with socket.socket() as silent:
        silent.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{silent.getsockname()[1]}"
        with pytest.raises(NightdeskError, match="does not answer"), open_workers(address):
            pass
