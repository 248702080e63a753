"""A real scheduler and two worker processes, on loopback."""

import socket
import subprocess
import threading
from contextlib import ExitStack

import pytest
from distributed import Client, LocalCluster

from pipeline.night.runner import open_night
from pipeline.runtime import dask_cluster
from pipeline.runtime.config import Config
from pipeline.runtime.errors import NightdeskError
from pipeline.runtime.workers import open_workers
from tests.support.commands import ENVIRONMENT, command, json_lines
from tests.support.news import demo_records
from tests.support.sites import snapshot

LOOPBACK = "127.0.0.1"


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


def night(folder, workers):
    folder.mkdir()
    (folder / "in.jsonl").write_text(json_lines(demo_records()[:8]))
    with open_night(Config(), folder / "data", folder / "output", workers) as runner:
        runner.saved_night([folder / "in.jsonl"], None)
    return snapshot(folder / "output")


def test_the_site_is_the_local_one_even_when_a_busy_worker_is_killed(scheduler, tmp_path):
    address, killed, done = scheduler.scheduler_address, [], threading.Event()

    def kill_the_first_to_work():
        while not killed and not done.wait(0.01):
            for state in list(scheduler.scheduler.workers.values()):
                if state.processing and not killed:
                    workers[state.name].kill()
                    killed.append(state.name)

    with ExitStack() as stack:
        stack.callback(done.set)
        workers = {name: start_worker(address, name, stack) for name in ("east", "west")}
        local = night(tmp_path / "local", 1)
        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        threading.Thread(target=kill_the_first_to_work).start()
        assert night(tmp_path / "spread", address) == local
    assert killed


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
