"""Lost archives, wrong clocks and withdrawn articles cost no edition, and leave nothing false."""

import shutil
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.night.clock import oldest_kept
from pipeline.night.pictures import thin_pictures
from pipeline.night.recovery import SPARES
from pipeline.night.upkeep import Upkeep
from pipeline.records import window_for
from pipeline.runtime import Config, NightdeskError, UsageError
from pipeline.site.publishing import MANIFEST
from pipeline.storage import Mailing, open_archive
from tests.support.commands import nightdesk, read_edition
from tests.support.news import article
from tests.support.sites import (
    MONDAY,
    SUNDAY,
    broken_links,
    edition,
    listing,
    photo,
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


def night(folder, day, news_of="tonight"):
    """What a night does with a finished edition, by a clock that says `day`."""
    now = evening(day)
    dated = now if news_of == "tonight" else news_of and evening(news_of)
    with upkeep_of(folder) as upkeep:
        upkeep.check_clock(now)
        upkeep.archive.articles.add(article(f"https://post.example/{day}", published=dated), now)
        upkeep.heed_clock(window_for(None, 48, UTC, now), now)
        told = story(f"s{day}", articles=(listing(f"a{day}", published=dated),))
        upkeep.add(edition([told], day), now)
        return list(upkeep.archive.editions.digests()), " ".join(upkeep.remarks)


def empty_archive(folder):
    (folder / "data/archive.sqlite").write_bytes(b"")


def move_data(folder):
    (folder / "data").rename(folder / "elsewhere")


def lose_data_and_manifest(folder):
    move_data(folder)
    (folder / "site" / MANIFEST).unlink()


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
    days, remarks = night(folder, NEXT_YEAR, news_of=None)
    assert days == [SUNDAY, MONDAY, NEXT_YEAR] and "clock" in remarks
    days, remarks = night(folder, TUESDAY)
    assert days == [SUNDAY, MONDAY, TUESDAY] and "while the clock was ahead" in remarks
    assert read_edition(folder / "site")["date"] == str(TUESDAY)
    assert broken_links(folder / "site") == []


def test_a_night_five_days_ahead_holds_neither_the_front_page_nor_the_mail(folder):
    leap = TUESDAY + timedelta(5)
    night(folder, leap, news_of=TUESDAY)
    with upkeep_of(folder) as upkeep:
        upkeep.archive.mailings.mark_sent([mailing := Mailing(leap, "page", "me@post.example")])
    days, remarks = night(folder, TUESDAY + timedelta(1), news_of=None)
    assert days[-1] == TUESDAY + timedelta(1) and "while the clock was ahead" in remarks
    with upkeep_of(folder) as upkeep:
        upkeep.archive.mailings.owe([mailing])
        assert upkeep.archive.mailings.owed() == [mailing]


def test_a_night_five_days_ahead_ages_no_edition(folder):
    told = story("late", MONDAY)
    with open_archive(folder / "data") as archive:
        upkeep = Upkeep(Config(keep_days=2), archive, folder / "site", fiction=False)
        upkeep.add(edition([told], leap := MONDAY + timedelta(5)), evening(leap))
        assert list(archive.editions.digests()) == [SUNDAY, MONDAY, leap]


@pytest.mark.parametrize("back", [1, 3, 365])
def test_a_clock_that_is_behind_is_refused_and_changes_nothing(folder, back):
    before = snapshot(folder / "site")
    with pytest.raises(NightdeskError, match="Set the clock") as error:
        night(folder, MONDAY - timedelta(back))
    assert "remove" not in str(error.value) and snapshot(folder / "site") == before


def test_a_restored_backup_yields_to_the_site(folder):
    shutil.copytree(folder / "data", folder / "backup")
    with upkeep_of(folder) as upkeep:
        upkeep.archive.withdrawals.add_ids(["zeppelin-0"])
        upkeep.heed_withdrawals()
        monday = upkeep.archive.editions.of(MONDAY)
        upkeep.add(replace(monday, stories=(*monday.stories, story("late"))), evening(MONDAY))
    before = snapshot(folder / "site")
    config = Config(email={"host": "127.0.0.1", "from": "a@post.example", "to": "b@post.example"})
    with open_archive(folder / "backup") as archive:
        archive.mailings.owe([mailing := Mailing(MONDAY, "page", "b@post.example")])
        upkeep = Upkeep(config, archive, folder / "site", fiction=False)
        assert archive.withdrawals.pending() == {"zeppelin-0"}
        upkeep.publish()
        archive.mailings.owe([mailing])
        assert archive.mailings.owed() == []
    assert snapshot(folder / "site") == before


def test_an_older_copy_of_the_site_yields_to_the_archive(folder):
    with upkeep_of(folder) as upkeep:
        upkeep.archive.withdrawals.add_ids(["zeppelin-0"])
        upkeep.heed_withdrawals()
        digests = upkeep.archive.editions.digests()
    with upkeep_of(folder) as upkeep:
        assert (upkeep.archive.editions.digests(), upkeep.remarks) == (digests, [])


@pytest.mark.parametrize(("room", "kept"), [(4, "0123"), (3, "013"), (2, "03"), (0, "3")])
def test_older_editions_lose_their_least_pictures_when_room_runs_out(tmp_path, room, kept):
    told = story("dam", SUNDAY, pictures=(photo(0), photo(1), photo(2)))
    old = replace(edition([told], SUNDAY), stories=(replace(told, pictures=told.pictures[:2]),))
    published(tmp_path, [old, edition([story("port", pictures=(photo(3),))])])
    with open_archive(tmp_path / "data") as archive:
        thin_pictures(archive, archive.pictures.size_of([photo(0).id]) * (room + 0.5) / 10**6)
    site = published(tmp_path, [])
    assert "".join(str(n) for n in range(4) if (site / photo(n).path).exists()) == kept
    assert broken_links(site) == []


@given(st.sets(st.integers(0, 40), min_size=1), st.integers(48, 4000), st.integers(1, 40))
def test_a_leap_drops_no_more_than_the_next_day_would(ages, leap, keep_days):
    days = [MONDAY - timedelta(age) for age in ages]

    def kept(tonight):
        oldest = oldest_kept(days, tonight, tonight, keep_days)
        return [day for day in days if day >= oldest]

    assert kept(max(days) + timedelta(leap)) == kept(max(days) + timedelta(1))


def test_daily_editions_last_keep_days():
    days = [MONDAY - timedelta(age) for age in range(40)]
    assert oldest_kept(days, MONDAY, MONDAY, 30) == MONDAY - timedelta(30)


def test_the_owner_can_remove_an_edition(folder):
    done = nightdesk("remove-edition", MONDAY, "--data", "data", "--output", "site", cwd=folder)
    assert "Removed the edition of 2026-03-09" in done.stdout
    assert read_edition(folder / "site")["date"] == str(SUNDAY)
    assert not (folder / "site/stories/trial").exists()
    assert broken_links(folder / "site") == []
    with upkeep_of(folder) as upkeep, pytest.raises(UsageError, match=r"1 edition \(2026-03-08"):
        upkeep.remove(date(2026, 1, 1))


def test_a_site_copied_without_its_manifest_is_taken_up_again(folder):
    (folder / "site" / MANIFEST).unlink()
    (folder / "site/CNAME").write_text("mine")
    assert MANIFEST in night(folder, TUESDAY)[1]
    assert (folder / "site/CNAME").read_text() == "mine"
    assert night(folder, TUESDAY)[1] == ""


def test_damaged_files_are_mended(folder):
    with upkeep_of(folder) as upkeep:
        upkeep.publish()
    before = snapshot(folder / "site")
    (folder / "site/style.css").write_bytes(b"")
    page = folder / "site/stories/zeppelin/index.html"
    page.write_bytes(page.read_bytes().upper())
    with upkeep_of(folder) as upkeep:
        upkeep.publish()
    assert snapshot(folder / "site") == before
