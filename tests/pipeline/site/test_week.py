"""Catching up: the week's page, and "since your last visit"."""

from datetime import timedelta

from tests.support.browser import axe_violations, scrolls_sideways, served
from tests.support.sites import MONDAY, appearance, edition, page_of, published, story, texts


def night(number, *stories):
    day = MONDAY + timedelta(number)
    return edition([story(name, day, **fields) for name, fields in stories], day)


def test_the_week_has_each_main_story_once_at_its_latest_state(tmp_path):
    poll = appearance(story("poll"), MONDAY + timedelta(2))
    nights = [
        night(0, ("stale", {})),
        night(2, ("dam", {}), ("poll", {}), ("inside", {"front": False})),
        night(3, ("dam", {"status": "continuing", "headline": "Dam bursts"})),
        night(7, ("result", {"follows": poll}), ("dam", {"status": "unchanged", "front": False})),
    ]
    page = page_of(published(tmp_path, nights), "week/index.html")
    assert page.xpath("//article/@data-story") == ["result", "dam"]
    assert texts(page, "//article[@data-story='dam']/h3") == ["Dam bursts"]
    assert page.xpath("//li/@data-story") == ["poll"]


def test_a_full_week_is_cut_to_ten_minutes_by_its_least_stories(tmp_path):
    nights = [night(day, *((f"d{day}n{n}", {}) for n in range(25))) for day in range(3)]
    page = page_of(published(tmp_path, nights), "week/index.html")
    shown = page.xpath("//article/@data-story")
    assert "about 10 minutes" in page.text_content()
    assert {"d0n0", "d1n0", "d2n0"} <= set(shown)
    assert "d2n24" not in shown


def test_a_returning_reader_is_shown_what_came_since_their_visit(tmp_path, tab):
    site = published(tmp_path, [night(0, ("dam", {}))])
    tab.set_viewport_size({"width": 360, "height": 700})
    with served(site) as address:
        tab.goto(address)
        assert tab.get_by_text("Since your last visit").count() == 0
        published(tmp_path, [night(1, ("rail", {})), night(2, ("port", {}))])
        for _ in range(2):
            tab.reload()
            note = tab.get_by_label("Since your last visit")
            assert "on 9 Mar, there are 2 new editions" in note.inner_text()
            assert [li.get_attribute("data-story") for li in note.locator("li").all()] == ["rail"]
        note.get_by_text("Catch up").click()
        tab.wait_for_load_state()
        order = tab.locator(".visit:visible, article").all_inner_texts()
        assert [text.split()[0] for text in order[::3]] == ["Since", "Before"]
        assert (axe_violations(tab), scrolls_sideways(tab)) == ([], False)
