from dataclasses import replace
from datetime import timedelta

import pytest

from pipeline.edition.history import site_id, with_updates
from pipeline.records import History
from pipeline.runtime import Config
from pipeline.storage import open_archive
from tests.support.sites import SUNDAY, edition, listing, story

FIRST = listing("first", SUNDAY)
BEFORE = edition([story("flood", articles=(FIRST,))], SUNDAY)
TONIGHT = edition([]).until


def updated(history, *gained):
    (told,) = with_updates([story("flood", articles=(FIRST, *gained))], history, TONIGHT)
    return told


@pytest.mark.parametrize(
    ("gained", "time"),
    [
        ([], FIRST.published),
        ([listing("copy", copy_of=0)], FIRST.published),
        ([listing("newer")], listing("newer").published),
        ([listing("older", SUNDAY, 2)], TONIGHT),
        ([listing("undated", published=None)], TONIGHT),
    ],
)
def test_a_storys_time_moves_with_every_report_that_it_gains(gained, time):
    assert updated(History((BEFORE,)), *gained).updated == time


def test_a_later_run_of_the_day_moves_it_only_for_another_report():
    one, two = listing("one", published=None), listing("two", published=None)
    morning = History((BEFORE,), edition([updated(History((BEFORE,)), one)]))
    assert updated(morning, one).updated == TONIGHT
    assert updated(morning, one, two).updated == TONIGHT + timedelta(seconds=1)


def test_a_site_chooses_its_id_once_and_a_released_site_keeps_that_of_its_address(tmp_path):
    addressed = Config(site={"base_url": "https://paper.example/"})
    with open_archive(tmp_path) as archive:
        editions = archive.editions
        chosen = site_id(editions, Config(), ["a"])
        assert chosen != site_id(editions, Config(), ["b"])
        assert chosen != site_id(editions, Config(site={"title": "Other"}), ["a"])
        editions.add(BEFORE)
        assert site_id(editions, addressed, ["a"]) == "https://paper.example/"
        editions.add(replace(BEFORE, site_id=chosen))
        assert site_id(editions, addressed, ["b"]) == chosen
