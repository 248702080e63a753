import multiprocessing
import os
import time
from functools import partial
from tempfile import mkdtemp

import pytest

from pipeline.runtime import capacity, processes, workers
from pipeline.runtime.capacity import room_for
from pipeline.runtime.workers import open_workers

GB = 1 << 30
V2, V1 = "0::/user/night", "4:memory:/night\n3:cpu,cpuacct:/night\n1:name=systemd:/"


def with_pid(item):
    return item, os.getpid()


@pytest.mark.parametrize(
    ("groups", "files", "count"),
    [
        ("", {}, 8),
        (V2, {"user/night/cpu.max": "max 100000", "user/night/memory.max": "max"}, 8),
        (V2, {"user/cpu.max": "300000 100000"}, 3),
        (V2, {"cpu.max": "20000 100000"}, 1),
        (V2, {"user/night/memory.max": 2 * GB}, 3),
        (V2, {"user/memory.high": 2 * GB, "user/memory.current": 2 * GB}, 1),
        (
            V2,
            {"memory.max": 2 * GB, "memory.current": GB, "memory.stat": f"inactive_file {GB // 2}"},
            2,
        ),
        (V1, {"cpu/night/cpu.cfs_quota_us": -1, "cpu/night/cpu.cfs_period_us": 100000}, 8),
        (V1, {"cpu/cpu.cfs_quota_us": 200000, "cpu/cpu.cfs_period_us": 100000}, 2),
        (V1, {"memory/night/memory.limit_in_bytes": 2 * GB}, 3),
        ("", {"../../../proc/meminfo": "MemFree: 1 kB\nMemAvailable:  1600000 kB"}, 2),
    ],
)
def test_room_heeds_cores_and_memory(tmp_path, monkeypatch, groups, files, count):
    monkeypatch.setattr(capacity.os, "sched_getaffinity", lambda _: range(8), raising=False)
    system = {"proc/self/cgroup": groups, "proc/meminfo": "MemAvailable:   16000000 kB"}
    for name, text in (system | {f"sys/fs/cgroup/{k}": v for k, v in files.items()}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n".lstrip())
    assert room_for(500, tmp_path) == count


def test_by_default_a_process_starts_only_once_this_one_has_worked_a_while(monkeypatch):
    monkeypatch.setattr(workers, "room_for", lambda megabytes: 2)
    before = len(multiprocessing.active_children())
    with open_workers(None) as pool:
        monkeypatch.setattr(processes, "THRIFT_SECONDS", 1000)
        assert {pid for _, pid in pool.map(with_pid, range(50))} == {os.getpid()}
        assert len(multiprocessing.active_children()) == before
        monkeypatch.setattr(processes, "THRIFT_SECONDS", 1e-9)
        items, pids = zip(*pool.map(with_pid, range(50)), strict=True)
    assert items == tuple(range(50))
    assert len(set(pids)) == 2 and os.getpid() in pids
    assert len(multiprocessing.active_children()) == before


def test_only_a_running_process_loads_a_model_ahead(tmp_path):
    load = partial(mkdtemp, dir=tmp_path)
    with open_workers(2) as pool:
        for _ in range(2):
            pool.processes.prepare(load)
            list(pool.map(with_pid, range(9)))
    assert len(list(tmp_path.iterdir())) == 1


def after_the_parent(flag, item):
    if not multiprocessing.parent_process():
        flag.touch()
    for _ in range(200):
        if flag.exists():
            break
        time.sleep(0.01)
    return os.getpid()


def test_the_last_item_does_not_wait_behind_a_busy_process(tmp_path):
    with open_workers(2) as pool:
        pids = list(pool.map(partial(after_the_parent, tmp_path / "flag"), range(3)))
    assert [pid == os.getpid() for pid in pids] == [False, True, True]


def test_a_full_machine_starts_none(monkeypatch):
    monkeypatch.setattr(workers, "room_for", lambda megabytes: 1)
    with open_workers(None) as pool:
        assert {pid for _, pid in pool.map(with_pid, range(9))} == {os.getpid()}


def dying_at(fatal, item):
    if item == fatal and multiprocessing.parent_process():
        os._exit(1)
    return item


def test_this_process_does_the_work_of_one_that_dies():
    with open_workers(3) as pool:
        assert list(pool.map(partial(dying_at, 0), range(40))) == list(range(40))
        assert {pid for _, pid in pool.map(with_pid, range(9))} == {os.getpid()}
