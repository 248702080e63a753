import pickle
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from crawler import Picture
from crawler.records import PictureFile, Visit
from pipeline.records.window import window_for
from pipeline.runtime import NightdeskError, digest_of
from pipeline.storage.archive import ARCHIVE_FILE, open_archive
from pipeline.storage.memory import ArchiveMemory
from tests.support.news import NOON, article
from tests.support.sites import edition

LONG = " ".join(f"word{number}" for number in range(80))
LATER = NOON + timedelta(days=5)


def held(archive, now=NOON):
    return archive.articles.within(window_for(None, 48, ZoneInfo("UTC"), now))


def test_an_edit_is_the_same_article_under_its_latest_title(archive):
    assert archive.articles.add(article(), NOON) == "new"
    assert archive.articles.add(article(), NOON) == "unchanged"
    (before,) = held(archive)
    assert archive.articles.add(article(title="Dam shuts"), NOON) == "edited"
    assert [(a.id, a.title) for a in held(archive)] == [(before.id, "Dam shuts")]


def test_a_new_address_for_the_same_text_is_the_same_article(archive):
    archive.articles.add(article(text=LONG), NOON)
    archive.articles.add(article("https://post.example/dam-opens", text=LONG), NOON)
    assert [a.url for a in held(archive)] == ["https://post.example/dam-opens"]


@pytest.mark.parametrize(("text", "source"), [(LONG, "Herald"), ("Read on.", "Post")])
def test_another_outlets_copy_or_a_shared_teaser_is_another_article(archive, text, source):
    archive.articles.add(article(text=text), NOON)
    archive.articles.add(article("https://b.example/x", text=text, source=source), NOON)
    assert len(held(archive)) == 2


def test_a_feeds_excerpt_never_replaces_the_whole_text(archive):
    archive.articles.add(article(text=LONG), NOON)
    archive.articles.add(article(text="Short.", partial=True), NOON)
    assert [a.text for a in held(archive)] == [LONG]


@pytest.mark.parametrize("published", [None, NOON.replace(year=2041)])
def test_an_article_with_no_true_date_counts_from_first_sight(archive, published):
    archive.articles.add(article(published=published), NOON)
    archive.articles.add(article(published=published, title="Edited"), LATER)
    assert [(a.published, a.time) for a in held(archive)] == [(None, NOON)]
    assert held(archive, LATER) == []


def test_the_crawler_learns_of_visits_and_missing_pictures(archive):
    have, lack = Picture("https://post.example/1.jpg"), Picture("https://post.example/2.jpg")
    visit = Visit("https://post.example/rss", NOON, {"etag": "x"})
    archive.articles.add(article(pictures=(have, lack)), NOON)
    archive.pictures.add(PictureFile(have.url, b"jpeg", 4, 3, "0" * 16))
    archive.visits.add(visit)
    memory = pickle.loads(pickle.dumps(ArchiveMemory(archive.path)))
    assert memory.visit(visit.key) == visit
    assert memory.visit("https://post.example/other") is None
    assert memory.pictures_of(article().url, NOON - timedelta(2)) == (have, lack)
    assert [memory.has_picture(picture.url) for picture in (have, lack)] == [True, False]
    # Retention deletes the files of articles that have left the window.
    assert memory.pictures_of(article().url, LATER) == ()


def test_the_cache_forgets_what_recent_editions_did_not_use(archive):
    archive.cache.put({b"kept": b"1", b"stale": b"2"})
    archive.cache.sweep(date(2026, 3, 10))
    archive.cache.get([b"kept"])
    archive.cache.sweep(date(2026, 3, 14))
    assert archive.cache.get([b"kept", b"stale"]) == {b"kept": b"1"}


def changed(script):
    def change(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (changed("PRAGMA user_version = 999"), "newer nightdesk"),
        (lambda path: path.write_bytes(b"rubbish" * 999), "damaged"),
        (changed("CREATE TABLE recipes (name)"), "not nightdesk's"),
        (changed("PRAGMA user_version = 1"), "damaged"),
    ],
)
def test_an_archive_that_cannot_be_read_is_left_alone(tmp_path, spoil, cause):
    spoil(tmp_path / ARCHIVE_FILE)
    before = (tmp_path / ARCHIVE_FILE).read_bytes()
    with pytest.raises(NightdeskError, match=cause), open_archive(tmp_path):
        pass
    assert (tmp_path / ARCHIVE_FILE).read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE articles SET article = '{x'",
        "UPDATE articles SET article = CAST(x'ff' AS TEXT)",
        "UPDATE articles SET article = '{x', time = time - 30 * 86400",
        "INSERT INTO editions VALUES ('2026-03-10', '', x'0102')",
    ],
)
def test_damage_inside_a_value_is_named(tmp_path, damage):
    with pytest.raises(NightdeskError, match="damaged"), open_archive(tmp_path) as archive:
        archive.articles.add(article(), NOON)
        changed(damage)(archive.path)
        held(archive)
        archive.retention.forget(NOON, timedelta(20))
        archive.editions.of(NOON.date())


def test_a_damaged_value_in_the_cache_is_a_miss(archive):
    archive.cache.put({b"sound": b"", b"damaged": b"vector"})
    changed("UPDATE cache SET value = substr(value, 2) WHERE length(value) > 4")(archive.path)
    assert archive.cache.get([b"sound", b"damaged"]) == {b"sound": b""}


def test_a_stored_text_is_read_compared_and_hashed_as_any_other(archive):
    text = "“Öffnet” the dam 🌊"
    archive.articles.add(article(text=text), NOON)
    (found,) = held(archive)
    edited = replace(found, text="Shut")
    assert (found.text, edited.text) == (text, "Shut")
    assert pickle.loads(pickle.dumps(found)) == found != edited
    assert digest_of(found) != digest_of(edited)


def test_an_edition_in_memory_is_shared_until_it_is_replaced(archive):
    first = edition([])
    archive.editions.add(first)
    assert archive.editions.of(first.date) is first
    archive.editions.add(replace(first, site_id="other"))
    assert archive.editions.of(first.date) == replace(first, site_id="other")
    archive.editions.remove(first.date)
    archive.editions.add(first)
    assert list(archive.editions.digests()) == [first.date]
