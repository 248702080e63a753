"""A night killed at any moment. NIGHTDESK_KILLS=50 runs the long form."""

import os
import random
import shutil
import signal
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import date
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from pipeline.storage.archive import ARCHIVE_FILE
from tests.support import doomed
from tests.support.commands import forked, read_edition
from tests.support.news import demo_records
from tests.support.sites import broken_links, snapshot
from tests.support.web import news_site

KILLS = int(os.environ.get("NIGHTDESK_KILLS", 3))
KINDS = ("placing", "archive", "staging", "placing", "archive", "analysis")
# The second night is past the retention, so it prunes the first as well as adding its own.
FIRST, SECOND = date(2026, 3, 7), date(2026, 3, 10)


def run_night(*arguments):
    return forked(doomed.night, *arguments)


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    """A folder after one night, and the same after a second that nothing disturbed."""
    before, after = tmp_path_factory.mktemp("before"), tmp_path_factory.mktemp("after")
    lines = demo_records()[::9][:5]
    days = [FIRST] * 2 + [SECOND] * 3
    lines = [
        line | {"published": f"{day}T09:00:00Z"} for line, day in zip(lines, days, strict=True)
    ]
    with news_site(lines[:2]) as site:
        assert run_night(before, site.feed, FIRST) == 0
        site.articles = lines
        shutil.copytree(before, after, dirs_exist_ok=True)
        assert run_night(after, site.feed, SECOND) == 0
        steps = Counter((after / "steps").read_text().split())
        yield SimpleNamespace(site=site, before=before, after=after, steps=steps)


def pages(folder):
    return {name: data for name, data in snapshot(folder / "output").items() if name[0] != "."}


def stories(folder):
    return read_edition(folder / "output")["stories"]


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_killed_night_loses_nothing_and_the_next_resumes(scene, tmp_path, seed):
    kind = KINDS[seed % len(KINDS)]
    moment = kind, random.Random(seed).randint(1, scene.steps[kind])
    shutil.copytree(scene.before, tmp_path, dirs_exist_ok=True)
    assert run_night(tmp_path, scene.site.feed, SECOND, moment) == -signal.SIGKILL

    old, new, left = pages(scene.before), pages(scene.after), pages(tmp_path)
    assert [name for name in left if left[name] not in (old.get(name), new.get(name))] == []
    whole = old if left["edition.json"] == old["edition.json"] else new
    assert whole.keys() <= left.keys()
    assert tmp_path / "output" / "index.html" not in dict(broken_links(tmp_path / "output"))
    with closing(sqlite3.connect(tmp_path / "data" / ARCHIVE_FILE)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        stored = db.execute(
            "SELECT json_extract(article, '$.url') FROM articles "
            "UNION SELECT url FROM picture_addresses"
        ).fetchall()

    scene.site.requests.clear()
    assert run_night(tmp_path, scene.site.feed, SECOND) == 0
    assert {urlsplit(url).path for (url,) in stored} & set(scene.site.requests) == set()
    assert stories(tmp_path) == stories(scene.after)
    assert pages(tmp_path).keys() == new.keys()
    assert broken_links(tmp_path / "output") == []
