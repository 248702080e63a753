from zoneinfo import ZoneInfo

import numpy as np
import pytest

from categorize import Labels
from pipeline.stories.coverage import gather
from pipeline.stories.headline import headline
from pipeline.stories.ranking import FULL_EDITION, FULL_SECTION, select
from pipeline.stories.titles import display_title
from pipeline.window import window_for
from tests.support.news import NOON, article, demo_records, stored

WINDOW = window_for(None, 48, ZoneInfo("UTC"), NOON)


def coverage(articles, section="world"):
    odds = {"section": {section: 1.0}, "topics": {}, "event": {"other": 1.0}}
    labels = [Labels(section, (), "other", odds)] * len(articles)
    return gather(range(len(articles)), articles, np.full((len(articles), 4), 0.5), labels)


def story(name, size, section="world"):
    return coverage([stored(f"{name}x{number}") for number in range(size)], section)


def test_a_trimmed_wire_copy_is_no_report_of_its_own():
    wire, other = demo_records()[0]["text"], demo_records()[-1]["text"]
    texts = {"a": wire, "b": "Local line.\n" + wire[:-150], "c": other}
    found = coverage([stored(name, text=text) for name, text in texts.items()])
    assert [a.id for a in found.articles] == ["a", "c", "b"]
    assert (found.copy_of, found.size, found.outlets) == ((None, None, 0), 2, 3)


def test_several_feeds_of_one_publisher_are_one_voice():
    hosts = ["www.post.co.uk", "sport.post.co.uk", "herald.co.uk"]
    assert coverage([stored(host, url=f"https://{host}/dam") for host in hosts]).size == 2


def test_the_minimum_drops_only_in_a_thin_section():
    big = [story(f"big{n}", 4) for n in range(FULL_EDITION)]
    pair = story("pair", 2, "sports")
    lone = [story(f"lone{n}", 1, "sports") for n in range(5)]
    chosen = select([*lone, story("small", 3), pair, *big], WINDOW, 4)
    assert set(chosen[:FULL_EDITION]) == set(big)
    assert [c.size for c in chosen[FULL_EDITION:]] == [2] + [1] * (FULL_SECTION - 1)


def test_one_feed_still_fills_a_front_page():
    assert len(select([story(f"s{n}", 1, "sports") for n in range(50)], WINDOW, 4)) == FULL_EDITION


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Dam opens after ten years - The Post", "Dam opens after ten years"),
        ("Dam opens after ten years | World news | Post", "Dam opens after ten years"),
        ("Post - Dam opens after ten years", "Dam opens after ten years"),
        ("Dam opens - and floods a town", "Dam opens - and floods a town"),
        ("", "The dam opened."),
    ],
)
def test_a_title_loses_its_outlet_and_keeps_its_own_dash(title, shown):
    assert display_title(article(title=title)) == shown


def test_the_headline_is_a_plain_report():
    titles = [
        "Why did the Velmora dam open so late?",
        "LIVE: Velmora dam opens after ten years",
        "Opinion: Velmora dam opens ten years too late",
        "Velmora dam opens after ten years of work",
    ]
    assert headline(coverage([stored(f"a{n}", title=t) for n, t in enumerate(titles)])) == titles[3]
