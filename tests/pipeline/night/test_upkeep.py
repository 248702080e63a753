"""Lost archives, wrong clocks and withdrawn articles cost no edition, and leave nothing false."""

import shutil
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.night.clock import made_by_a_leap, oldest_kept
from pipeline.night.recovery import SPARES
from pipeline.night.upkeep import Upkeep
from pipeline.records import window_for
from pipeline.runtime import Config, UsageError
from pipeline.site.manifest import FILE_NAME
from pipeline.storage import open_archive
from tests.support.commands import nightdesk, read_edition
from tests.support.news import article
from tests.support.sites import (
    MONDAY,
    SUNDAY,
    broken_links,
    edition,
    published,
    snapshot,
    story,
    two_nights,
)

TUESDAY, NEXT_YEAR = MONDAY + timedelta(1), MONDAY + timedelta(365)


@pytest.fixture(scope="module")
def two_editions(tmp_path_factory):
    return published(tmp_path_factory.mktemp("kept"), two_nights()).parent


@pytest.fixture
def folder(two_editions, tmp_path):
    return shutil.copytree(two_editions, tmp_path / "news")


@contextmanager
def upkeep_of(folder):
    with open_archive(folder / "data") as archive:
        yield Upkeep(Config(), archive, folder / "site", fiction=False)


def evening(day):
    return datetime.combine(day, time(22), UTC)


def night(folder, day, dated=True):
    """What a night does with a finished edition, by a clock that says `day`."""
    now = evening(day)
    with upkeep_of(folder) as upkeep:
        news = article(f"https://post.example/{day}", published=now if dated else None)
        upkeep.archive.articles.add(news, now)
        upkeep.heed_clock(window_for(None, 48, UTC, now), now)
        upkeep.add(edition([story(f"s{day}", day)], day), now)
        return list(upkeep.archive.editions.digests()), " ".join(upkeep.remarks)


def empty_archive(folder):
    (folder / "data/archive.sqlite").write_bytes(b"")


def move_data(folder):
    (folder / "data").rename(folder / "elsewhere")


def lose_data_and_manifest(folder):
    move_data(folder)
    (folder / "site" / FILE_NAME).unlink()


@pytest.mark.parametrize("loss", [empty_archive, move_data, lose_data_and_manifest])
def test_a_lost_archive_gets_its_editions_back_from_the_site(folder, loss):
    before = snapshot(folder / "site")
    loss(folder)
    days, remarks = night(folder, TUESDAY)
    assert days == [SUNDAY, MONDAY, TUESDAY]
    assert "lacked 2 editions (2026-03-08 to 2026-03-09)" in remarks
    after = snapshot(folder / "site")
    assert [name for name in before if name.startswith("stories/") and name not in after] == []
    assert all(after[name] == data for name, data in before.items() if name.endswith(".jpg"))
    assert broken_links(folder / "site") == []


def test_an_edition_that_cannot_be_read_back_keeps_its_pages_for_keep_days(folder):
    shutil.rmtree(folder / "site" / SPARES)
    move_data(folder)
    page = folder / "site/stories/zeppelin/index.html"
    days, remarks = night(folder, TUESDAY)
    assert days == [MONDAY, TUESDAY]
    assert "lacks 1 edition (2026-03-08)" in remarks and page.is_file()
    with upkeep_of(folder) as upkeep:
        upkeep.add(edition([story("late")], SUNDAY + timedelta(31)), evening(NEXT_YEAR))
    assert not page.exists()


def test_a_night_a_year_ahead_deletes_nothing_and_leaves_the_front_page(folder):
    days, remarks = night(folder, NEXT_YEAR, dated=False)
    assert days == [SUNDAY, MONDAY, NEXT_YEAR] and "clock" in remarks
    days, remarks = night(folder, TUESDAY)
    assert days == [SUNDAY, MONDAY, TUESDAY] and "while the clock was ahead" in remarks
    assert read_edition(folder / "site")["date"] == str(TUESDAY)
    assert broken_links(folder / "site") == []


def test_a_clock_that_is_a_year_behind_deletes_nothing(folder):
    for back in (365, 364, 363):
        days, remarks = night(folder, MONDAY - timedelta(back), dated=False)
        assert days[-2:] == [SUNDAY, MONDAY]
        assert f"remove-edition {MONDAY}" in remarks


@given(st.sets(st.integers(0, 40), min_size=1), st.integers(48, 4000), st.integers(1, 40))
def test_a_leap_drops_no_more_than_the_next_day_would(ages, leap, keep_days):
    days = [MONDAY - timedelta(age) for age in ages]

    def kept(tonight):
        oldest = oldest_kept(days, tonight, tonight, keep_days)
        return [day for day in days if day >= oldest]

    assert kept(max(days) + timedelta(leap)) == kept(max(days) + timedelta(1))


def test_daily_editions_last_keep_days_and_are_never_strays():
    days = [MONDAY - timedelta(age) for age in range(40)]
    assert oldest_kept(days, MONDAY, MONDAY, 30) == MONDAY - timedelta(30)
    assert made_by_a_leap(days, MONDAY - timedelta(10)) == []


def test_the_owner_can_remove_an_edition(folder):
    done = nightdesk("remove-edition", MONDAY, "--data", "data", "--output", "site", cwd=folder)
    assert "Removed the edition of 2026-03-09" in done.stdout
    assert read_edition(folder / "site")["date"] == str(SUNDAY)
    assert not (folder / "site/stories/trial").exists()
    assert broken_links(folder / "site") == []
    with upkeep_of(folder) as upkeep, pytest.raises(UsageError, match=r"1 edition \(2026-03-08"):
        upkeep.remove(date(2026, 1, 1))


def test_a_site_copied_without_its_manifest_is_taken_up_again(folder):
    (folder / "site" / FILE_NAME).unlink()
    (folder / "site/CNAME").write_text("mine")
    assert FILE_NAME in night(folder, TUESDAY)[1]
    assert (folder / "site/CNAME").read_text() == "mine"
    assert night(folder, TUESDAY)[1] == ""


def test_damaged_files_are_mended(folder):
    before = snapshot(folder / "site")
    (folder / "site/style.css").write_bytes(b"")
    page = folder / "site/stories/zeppelin/index.html"
    page.write_bytes(page.read_bytes().upper())
    with upkeep_of(folder) as upkeep:
        upkeep.publish()
    assert snapshot(folder / "site") == before
