"""Labels lead to desks that hold their stories."""

from itertools import product

import pytest

from categorize import EVENTS, SECTIONS, TOPICS, Labels
from categorize.articles import gist_prefix
from pipeline.runtime import SECTION_TITLES
from pipeline.site.desks import label_folder, section_desks, topic_desks, topic_name
from tests.support.sites import listing, page_of, story, texts

DESKS = {d.folder: d for d in section_desks(SECTION_TITLES) + topic_desks({"bees": "Bees"})}


def test_every_label_leads_to_a_desk_of_its_name_that_holds_the_story():
    choices = [(), *((topic,) for topic in (*TOPICS, "bees")), ("disasters", "storm")]
    led_to = {}
    for section, topics, event in product(SECTIONS, choices, EVENTS):
        label = gist_prefix(Labels(section, topics, event, {}))
        told = story("a", section=section, topics=topics, gist=f"{label}: words", summary=())
        desk = DESKS[label_folder(told)]
        assert desk.covers(told)
        assert desk.covers(listing("a", section=section, topics=topics, label=label))
        led_to[label] = desk.name
    assert led_to.pop("WEATHER DISASTER") == "Storms"
    assert led_to.pop("SCI-TECH") == "Science & Technology"
    assert [label for label, name in led_to.items() if label[:4] != name[:4].upper()] == []


def test_a_label_is_a_link(site):
    links = page_of(site, "index.html").xpath("//*[@data-story='flood']//*[@class='label']/a/@href")
    assert links == ["topics/flood/index.html"]


def test_a_section_that_is_also_a_topic_is_one_desk(site):
    names = texts(page_of(site, "topics/index.html"), "//main//li/a")
    assert len(names) == len(set(names))
    for told in (story("a", section="sports", topics=()), story("b", topics=("sports",))):
        assert DESKS["sections/sports/"].covers(told)
        assert DESKS["topics/sports/"].covers(told)


def test_an_owners_topic_has_its_page_and_capitals_before_it_matches(site):
    assert texts(page_of(site, "topics/us-china/index.html"), "//h1") == ["US-China"]


@pytest.mark.parametrize(("typed", "shown"), [("iPhone", "iPhone"), ("bees", "Bees")])
def test_a_name_gains_a_capital_only_if_it_was_typed_with_none(typed, shown):
    assert topic_name(typed.lower(), {typed.lower(): typed}) == shown
