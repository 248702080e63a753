"""Many nights in a row, and nights on which things go wrong."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from datetime import UTC, date, timedelta

import pytest

from crawler.records import Source, SourceReport
from pipeline.edition.build import build_edition
from pipeline.edition.sources import source_health
from pipeline.night.runner import open_night
from pipeline.records.window import window_for
from pipeline.runtime.config import Config
from pipeline.runtime.errors import NightdeskError, UsageError
from pipeline.storage import database
from pipeline.storage.archive import ARCHIVE_FILE, open_archive
from tests.support.commands import json_lines, read_edition
from tests.support.news import NOON, article, demo_records
from tests.support.sites import broken_links, snapshot
from tests.support.web import news_site, photograph

START = date(2026, 4, 1)
CONFIG = Config(keep_days=2)


def saved_night(folder, number, config=CONFIG):
    """One article of its own for each night, with a picture."""
    day = START + timedelta(number)
    (folder / "photo.jpg").write_bytes(photograph(number))
    line = demo_records()[number * 6] | {"published": f"{day}T09:00:00Z"}
    line["images"] = [{"path": "photo.jpg", "caption": "The scene from above."}]
    (folder / "night.jsonl").write_text(json_lines([line]))
    with open_night(config, folder / "data", folder / "output", 1) as runner:
        return runner.saved_night([folder / "night.jsonl"], day).edition


def rows(folder):
    with closing(sqlite3.connect(folder / "data" / ARCHIVE_FILE)) as db:
        tables = ("articles", "pictures", "editions", "pages")
        return {name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables}


def test_retention_bounds_the_archive_and_the_site_and_breaks_no_link(tmp_path):
    editions, sizes = [], []
    for number in range(8):
        editions.append(saved_night(tmp_path, number))
        sizes.append(rows(tmp_path))
        assert broken_links(tmp_path / "output") == []
    # Three editions, their five days of articles, and a story and a picture page for two of each.
    assert all(
        sizes[-1][name] <= most
        for name, most in {"articles": 5, "pictures": 4, "pages": 12}.items()
    )
    assert sizes[-1]["editions"] == 3
    for edition, kept in ((editions[2], False), (editions[5], True)):
        for story in edition.stories:
            assert (tmp_path / "output" / story.path).exists() == kept
            assert (tmp_path / "output" / story.pictures[0].path).exists() == kept


def test_a_lost_site_is_made_again_from_the_archive(tmp_path):
    saved_night(tmp_path, 0)
    saved_night(tmp_path, 1)
    (tmp_path / "output").rename(tmp_path / "lost")
    saved_night(tmp_path, 1)
    assert snapshot(tmp_path / "output") == snapshot(tmp_path / "lost")


def test_a_run_after_a_restored_backup_keeps_the_stories_that_the_backup_lacks(tmp_path):
    saved_night(tmp_path, 0)
    shutil.copytree(tmp_path / "data", tmp_path / "backup")
    newer = saved_night(tmp_path, 1)
    (tmp_path / "night.jsonl").write_text(json_lines([demo_records()[20] | {"published": None}]))
    with open_night(CONFIG, tmp_path / "backup", tmp_path / "output", 1) as runner:
        again = runner.saved_night([tmp_path / "night.jsonl"], newer.date).edition
    told = [{(s.path, s.headline, s.summary[0].text) for s in e.stories} for e in (newer, again)]
    assert told[0] <= told[1]


def test_a_clock_that_is_hours_behind_adds_to_the_newest_edition(tmp_path):
    line = demo_records()[0] | {"published": (NOON - timedelta(hours=40)).isoformat()}
    config = Config(crawl={"delay": 0})
    with news_site([line]) as web, open_night(config, tmp_path / "a", tmp_path / "b", 1) as runner:
        for hours in (0, 13, 26):
            runner.crawl_night([Source("Post", web.feed)], None, NOON - timedelta(hours=hours))
            assert list(runner.archive.editions.digests()) == [NOON.date()]


def test_an_earlier_date_leaves_the_newest_edition_in_front(tmp_path):
    newest, earlier = saved_night(tmp_path, 5), saved_night(tmp_path, 0)
    assert read_edition(tmp_path / "output")["date"] == str(newest.date)
    assert (tmp_path / "output" / earlier.stories[0].path).is_file()
    assert broken_links(tmp_path / "output") == []


def test_a_time_zone_further_west_adds_to_the_newest_edition_and_replaces_none(tmp_path):
    first, _ = (saved_night(tmp_path, n, Config(timezone="Pacific/Kiritimati")) for n in (0, 1))
    with open_night(
        Config(timezone="Pacific/Pago_Pago"), tmp_path / "data", tmp_path / "output", 1
    ) as runner:
        runner.saved_night([tmp_path / "night.jsonl"], None)
        assert runner.archive.editions.of(START) == first
    assert read_edition(tmp_path / "output")["date"] == str(START + timedelta(1))
    assert broken_links(tmp_path / "output") == []


def test_a_night_without_articles_names_the_cause(tmp_path):
    with pytest.raises(NightdeskError, match="Every article is muted"):
        saved_night(tmp_path, 0, Config(mute={"outlets": [demo_records()[0]["source"]]}))
    silent = source_health(
        SourceReport(Source("Post", "https://post.example/"), True, "silent"), str
    )
    with open_archive(tmp_path / "data") as archive, pytest.raises(NightdeskError) as error:
        build_edition(archive, None, window_for(None, 48, UTC, NOON), CONFIG, sources=[silent])
    assert str(error.value).endswith("Post (https://post.example/): silent")


def test_an_undated_page_that_outlasts_the_retention_never_looks_new(tmp_path):
    later = NOON + timedelta(100)
    with open_archive(tmp_path) as archive:
        archive.articles.add(article(published=None), NOON)
        archive.retention.forget(later, timedelta(30))
        assert archive.articles.at(article().url).text == ""
        archive.articles.add(article(published=None), later)
        assert archive.articles.within(window_for(None, 48, CONFIG.timezone, later)) == []


def test_the_edition_comes_out_when_a_third_of_the_sources_misbehave(tmp_path):
    lines = [line | {"published": NOON.isoformat()} for line in demo_records()[::6][:8]]
    config = Config(crawl={"delay": 0, "seconds_per_source": 15})
    with ExitStack() as stack:
        good = [stack.enter_context(news_site([line])).feed for line in lines]
        routes = ("hang", "drip", "fail", "rubbish")
        bad = [f"{stack.enter_context(news_site([])).origin}/{route}" for route in routes]
        runner = stack.enter_context(open_night(config, tmp_path / "data", tmp_path / "output", 1))
        edition = runner.crawl_night([Source(url, url) for url in bad + good], NOON.date()).edition
    assert edition.counts.articles == len(good)
    assert [source.url for source in edition.sources if not source.answered] == [
        url[: url.rindex("/") + 1] for url in bad
    ]


def test_a_locked_archive_is_named_and_the_site_stays(tmp_path, monkeypatch):
    saved_night(tmp_path, 0)
    before = snapshot(tmp_path / "output")
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.1)
    with closing(sqlite3.connect(tmp_path / "data" / ARCHIVE_FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(NightdeskError, match="locked by another program"):
            saved_night(tmp_path, 1)
    assert snapshot(tmp_path / "output") == before


def test_a_full_disk_is_named_and_the_next_run_succeeds(tmp_path, monkeypatch):
    def cramped(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the present size.
        return db

    saved_night(tmp_path, 0)
    before, connect = snapshot(tmp_path / "output"), sqlite3.connect
    with monkeypatch.context() as patch, pytest.raises(NightdeskError, match="disk is full"):
        patch.setattr(sqlite3, "connect", cramped)
        saved_night(tmp_path, 1)
    assert snapshot(tmp_path / "output") == before
    assert saved_night(tmp_path, 1).counts.articles == 2


def test_a_folder_without_its_model_is_a_wrong_configuration(tmp_path):
    with pytest.raises(UsageError, match=r"models\.parser: there is no config\.cfg"):
        saved_night(tmp_path, 0, Config(models={"parser": tmp_path}))
