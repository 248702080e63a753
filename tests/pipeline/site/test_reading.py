"""The site in Chromium. `tab` fails a test on any console error or request to another host."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_violations, mute, open_tab, scrolls_sideways, served
from tests.support.sites import SUNDAY, photo, published, two_nights

HEADLINE = "Velmora flood toll rises as the river crests"
CITED = two_nights()[1].stories[0].summary[0].text
FLOOD = "stories/flood/index.html"
PAGES = (
    "index.html",
    FLOOD,
    "sections/world/index.html",
    "topics/index.html",
    "others/index.html",
    "editions/index.html",
    f"editions/{SUNDAY}/index.html",
    "sources/index.html",
    "search/index.html?q=flood",
)


@pytest.fixture(scope="module")
def homes(tmp_path_factory):
    """The site under a sub-path of a server that also has the flood's report, and as files."""
    folder = tmp_path_factory.mktemp("web")
    report = f"<p style='margin: 3000px 0'>{CITED.replace('&', '&amp;')}</p>"
    (folder / "flood.html").write_text(f"<!doctype html><link rel=icon href=data:,>{report}")
    with served(folder) as origin:
        site = published(folder / "my paper", two_nights(origin.rstrip("/")))
        yield {"http": f"{origin}my%20paper/site/", "file": f"{site.as_uri()}/"}


@pytest.fixture
def home(homes):
    return homes["http"]


def shown(tab, selector=".panel"):
    return tab.locator(f"{selector}:visible").evaluate_all("all => all.map(e => e.dataset.story)")


@pytest.mark.parametrize(("scheme", "script"), [("http", True), ("file", True), ("file", False)])
def test_the_walk_from_front_page_to_story_picture_and_source(chromium, homes, scheme, script):
    with open_tab(chromium, java_script_enabled=script) as tab:
        tab.goto(homes[scheme] + "index.html")
        assert tab.get_by_role("button", name="Preferences").is_visible() == script
        tab.get_by_role("link", name=HEADLINE).click()
        expect(tab.locator("h1")).to_have_text(HEADLINE)
        tab.get_by_text("5 more reports").click()
        tab.get_by_text("The same text in").click()
        expect(tab.locator("[data-article]:visible")).to_have_count(14)
        tab.get_by_role("img", name="Picture from The Post").click()
        expect(tab.locator("main")).to_contain_text(photo(0).caption)
        tab.go_back()
        tab.locator(".summary a").first.click()
        expect(tab.get_by_text(CITED)).to_be_in_viewport()
        assert "/flood.html" in tab.url


def test_the_address_of_a_merged_story_leads_to_the_larger_one(tab, home):
    tab.goto(home + "stories/levee/index.html")
    expect(tab).to_have_url(home + FLOOD)


def test_a_story_stays_read_until_it_has_news(tab, home):
    tab.goto(f"{home}editions/{SUNDAY}/index.html")
    tab.locator("#s-flood").get_by_role("button", name="Mark as read").click()
    tab.reload()
    assert shown(tab, ".read") == ["flood"]
    tab.goto(home + "index.html")
    assert shown(tab, ".read") == []
    tab.get_by_role("link", name=HEADLINE).click()
    tab.get_by_role("link", name="Front page").click()
    expect(tab.locator("#s-flood .mark")).to_have_attribute("aria-pressed", "true")


def test_the_keyboard_moves_marks_and_opens(tab, home):
    tab.goto(home + "index.html")
    for key in "jjjmk":
        tab.keyboard.press(key)
    assert shown(tab, ".read") == ["merger"]
    for key, path in (
        ("o", "stories/trial/"),
        ("p", "stories/flood/"),
        ("f", ""),
        ("/", "search/"),
    ):
        tab.keyboard.press(key)
        tab.wait_for_url(f"{home}{path}index.html")


def test_damaged_preferences_are_passed_over(tab, home):
    tab.goto(home + "index.html")
    mute(tab, words="velmora")
    for stored in ("{", "null", "7", '{"words": 3, "read": {}, "x": null}'):
        tab.evaluate("text => localStorage.setItem(localStorage.key(0), text)", stored)
        tab.reload()
        assert len(shown(tab)) == 7


@pytest.mark.parametrize(("theme", "width"), [("light", 1440), ("dark", 360)])
def test_every_kind_of_page_is_accessible_and_fits(chromium, home, theme, width):
    size = {"width": width, "height": 800}
    with open_tab(chromium, color_scheme=theme, viewport=size) as tab:
        for path in PAGES:
            tab.goto(home + path)
            assert (path, axe_violations(tab), scrolls_sideways(tab)) == (path, [], False)
        tab.get_by_role("button", name="Preferences").click()
        assert axe_violations(tab) == []


def test_each_tick_is_whole_and_beside_its_byline(tab, home):
    tab.set_viewport_size({"width": 1440, "height": 800})
    tab.goto(home + "index.html")
    astray = """ticks => ticks.filter(tick => {
        const { top, bottom } = tick.getBoundingClientRect(), middle = (top + bottom) / 2;
        const words = tick.previousElementSibling.getBoundingClientRect();
        const edge = tick.closest(".columns")?.getBoundingClientRect().bottom;
        return middle > words.bottom || middle + 13 > edge;
    }).map(tick => tick.closest("[data-story]").id)"""
    assert tab.locator(".mark").evaluate_all(astray) == []


def test_the_other_leads_begin_level_with_the_first(tab, home):
    tab.set_viewport_size({"width": 1440, "height": 800})
    tab.goto(home + "index.html")
    first, second = (tab.locator(rank).first.bounding_box() for rank in (".lead", ".second"))
    assert second["y"] == first["y"]


def test_a_phones_menu_shows_the_page_that_is_open(tab, home):
    tab.set_viewport_size({"width": 360, "height": 800})
    tab.goto(home + "topics/index.html")
    expect(tab.locator(".sections [aria-current]")).to_be_in_viewport(ratio=0.99)


def test_the_readers_theme_overrules_the_devices(tab, home):
    tab.goto(home + "index.html")
    tab.keyboard.press("?")
    tab.get_by_label("Theme").select_option("dark")
    tab.reload()
    expect(tab.locator("html")).to_have_css("background-color", "rgb(22, 23, 25)")


@pytest.mark.parametrize("width", [360, 1440])
@pytest.mark.parametrize("path", ["index.html", FLOOD])
def test_nothing_moves_when_the_pictures_arrive(tab, home, path, width):
    places = "[...document.querySelectorAll('main *')].map(e => e.getBoundingClientRect().top)"
    held = []
    tab.set_viewport_size({"width": width, "height": 4000})
    tab.route("**/*.jpg", lambda route: held.append(route))
    tab.goto(home + path, wait_until="domcontentloaded")
    before = tab.evaluate(places)
    tab.unroute("**/*.jpg")
    tab.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
    assert held
    assert tab.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
    assert tab.evaluate(places) == pytest.approx(before, abs=0.5)
    shifts = """() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({type: "layout-shift", buffered: true});
        return observer.takeRecords().map(shift => shift.value);
    }"""
    assert tab.evaluate(shifts) == []
