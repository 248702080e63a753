"""Wire copy, ranking and the front page."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from pipeline.records.window import window_for
from pipeline.stories.ranking import (
    FRONT_STORIES_A_GROUP,
    FULL_EDITION,
    FULL_SECTION,
    front_page,
    select,
)
from tests.support.news import NOON, demo_records, stored
from tests.support.stories import coverage, reports

WINDOW = window_for(None, 48, ZoneInfo("UTC"), NOON)
WIRE, OTHER = demo_records()[0]["text"], demo_records()[-1]["text"]


def story(name, size, section="world", **fields):
    return coverage(reports(name, size, **fields), section)


def side_angle_on(large, size):
    return coverage(reports("angle", size), "sports", vectors=np.tile(large.centre, (size, 1)))


def test_a_trimmed_wire_copy_is_no_report_of_its_own():
    texts = {"a": WIRE, "b": "Local line.\n" + WIRE[:-150], "c": OTHER}
    found = coverage([stored(name, text=text) for name, text in texts.items()])
    assert [a.id for a in found.articles] == ["a", "c", "b"]
    assert (found.copy_of, found.size, found.outlets) == ((None, None, 0), 2, 3)


def test_the_first_whole_text_is_the_original():
    hour = timedelta(hours=1)
    teaser = stored("a", text=WIRE[:300], partial=True, published=NOON - 2 * hour)
    found = coverage(
        [teaser, stored("b", text=WIRE), stored("c", text=WIRE, published=NOON - hour)]
    )
    assert [a.id for a in found.reports] == ["c"]


def test_reports_that_share_a_quotation_are_no_copies():
    quotation = " ".join(f"word{number}" for number in range(40))
    found = coverage([stored("a", text=WIRE + quotation), stored("b", text=OTHER + quotation)])
    assert found.size == 2


def test_several_feeds_of_one_publisher_are_one_voice():
    hosts = ["www.post.co.uk", "sport.post.co.uk", "herald.co.uk"]
    assert coverage([stored(host, url=f"https://{host}/dam") for host in hosts]).size == 2


def test_independent_publishers_outrank_reprints_and_one_busy_paper():
    busy = coverage([stored(f"b{n}", url=f"https://desk{n}.post.com/") for n in range(10)])
    broad, reprinted = story("broad", 4), story("wire", 10, text=WIRE)
    assert select([busy, reprinted, broad], WINDOW, 4) == [broad, reprinted, busy]


def test_of_two_stories_of_one_breadth_the_fresher_leads():
    stale, fresh = story("a", 4, published=NOON - timedelta(hours=40)), story("b", 4)
    assert select([stale, fresh], WINDOW, 4) == [fresh, stale]


@pytest.mark.parametrize(
    ("late", "fresh"),
    [
        ({"text": OTHER}, 1),
        ({"text": WIRE}, 0),
        ({"title": "Opinion: The dam came too late"}, 0),
        ({"title": "Morning briefing: a dam, a strike and a cup final"}, 0),
    ],
)
def test_only_a_new_report_is_news(late, fresh):
    assert coverage([stored("old", text=WIRE), stored("late", **late)], old={"old"}).fresh == fresh


def test_the_minimum_drops_only_in_a_thin_section():
    big = [story(f"big{n}", 4) for n in range(FULL_EDITION)]
    pair = story("pair", 2, "sports")
    lone = [story(f"lone{n}", 1, "sports") for n in range(5)]
    chosen = select([*lone, story("small", 3), pair, *big], WINDOW, 4)
    assert set(chosen[:FULL_EDITION]) == set(big)
    assert [c.size for c in chosen[FULL_EDITION:]] == [2] + [1] * (FULL_SECTION - 1)


def test_one_feed_still_fills_a_front_page():
    assert len(select([story(f"s{n}", 1, "sports") for n in range(50)], WINDOW, 4)) == FULL_EDITION


def test_a_thin_section_is_not_filled_with_a_stray_of_a_large_story():
    large, lone = story("large", 6), story("lone", 1, "sports")
    assert select([large, side_angle_on(large, 1), lone], WINDOW, 4) == [large, lone]


@pytest.mark.parametrize(("size", "front"), [(4, {0}), (8, {0, 1})])
def test_a_side_angle_stays_off_the_front_page_and_a_peer_does_not(size, front):
    large = story("large", 12)
    assert front_page([large, side_angle_on(large, size)], "ab", {0: 100, 1: 100}, 10) == front


def test_the_front_page_ends_with_the_reading_time_and_has_every_section():
    stories = [*(story(f"s{n}", 4) for n in range(60)), story("last", 1, "sports")]
    words = dict.fromkeys(range(1, 61), 115)  # Half a minute each. The first has no news.
    assert front_page(stories, list(map(str, range(61))), words, 10) == {*range(1, 20), 60}


def test_one_group_cannot_take_the_front_page():
    stories = [story(f"s{n}", 4) for n in range(7)]
    front = front_page(stories, "aaaaaab", dict.fromkeys(range(7), 100), 10)
    assert front == {*range(FRONT_STORIES_A_GROUP), 6}
