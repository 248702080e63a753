"""An owner's copies of the templates, styles and scripts of 0.1.0 still make a site."""

import shutil
from pathlib import Path

import pytest

from pipeline.runtime import Config
from tests.support.browser import mute, served
from tests.support.sites import broken_links, page_of, published, snapshot, texts, two_nights

RELEASED = Path(__file__).parent / "format-1" / "templates"
NAMES = {path.name for path in RELEASED.iterdir()}
IGNORED = {"browser.js", "indexed.html", "reader.js", "search.js"}
# Pages meet each other only through these. So each old file meets each new one in some mixture.
SHARED = {"base.html", "parts.html", "browser_parts.html", "preferences.html"}
MIXTURES = {
    "all": NAMES,
    "pages": NAMES - SHARED,
    "macros": {"parts.html", "preferences.html"},
    "frame": {"base.html", "browser_parts.html"},
}


def site_with(folder, names):
    (folder / "own").mkdir()
    for name in names:
        text = (RELEASED / name).read_text(encoding="utf-8")
        edited = text.replace("{% block main %}", "{% block main %}<p>Ours</p>")
        edited = edited.replace('class="meta byline"', 'class="meta byline ours"')
        (folder / "own" / name).write_text(edited, encoding="utf-8")
    return published(folder, two_nights(), Config(site={"templates": folder / "own"}))


@pytest.fixture(scope="module", params=MIXTURES)
def mixture(request, tmp_path_factory):
    names = MIXTURES[request.param]
    return names, site_with(tmp_path_factory.mktemp(request.param), names)


def test_the_copies_are_used_and_every_link_leads_somewhere(mixture):
    names, site = mixture
    assert broken_links(site) == []
    for name, folder in [("front", ""), ("search", "search/"), ("browser", "pictures/")]:
        page = page_of(site, f"{folder}index.html")
        assert ("Ours" in texts(page, "//main/p")) == (f"{name}.html" in names)
    bylines = page_of(site, "index.html").xpath("//p[contains(@class, 'byline ours')]")
    assert bool(bylines) == ("parts.html" in names)
    assert texts(page_of(site, "stories/summit/index.html"), "//*[@id='related']//p") == [
        "The Post, Ledger and 2 more"
    ]
    assert ".emptied" in (site / "style.css").read_text(encoding="utf-8")


@pytest.mark.parametrize("mixture", ["all"], indirect=True)
def test_search_pictures_and_mutes_work_in_them(mixture, tab):
    with served(mixture[1]) as address:
        tab.goto(f"{address}search/index.html?q=velmora")
        tab.locator("#results").get_by_role("link", name="Velmora flood toll").wait_for()
        tab.goto(f"{address}pictures/index.html")
        tab.get_by_role("link", name="See them all").click()
        assert tab.locator("#grid li").count() == 4
        tab.goto(address)
        mute(tab, "velmora")
        tab.locator("#s-flood.muted").wait_for(state="attached")


def test_a_script_that_cannot_work_is_named_and_ignored(tmp_path, caplog):
    shutil.copytree(RELEASED, tmp_path / "own", ignore=lambda *_: NAMES - IGNORED)
    site = published(tmp_path, two_nights()[:1], Config(site={"templates": tmp_path / "own"}))
    assert snapshot(site)["search.js"] != (RELEASED / "search.js").read_bytes()
    named = [Path(record.args[0]).name for record in caplog.records if "is ignored" in record.msg]
    assert named == sorted(IGNORED)
