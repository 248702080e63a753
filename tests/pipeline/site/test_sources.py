"""The page of sources."""

from datetime import timedelta

import pytest

from crawler.records import Source, SourceReport
from pipeline.edition import source_health
from pipeline.records import Window
from pipeline.runtime import NightdeskError
from pipeline.site import noting_failure
from pipeline.storage import open_archive
from tests.support.sites import (
    MONDAY,
    edition,
    page_of,
    published,
    sentence,
    snapshot,
    story,
    texts,
)

PAGE = "sources/index.html"


def health(*reports):
    return tuple(source_health(report, str) for report in reports)


def report(query="", answered=True, status="ok", advice=None):
    source = Source("Post", f"https://post.example/rss{query}")
    return SourceReport(source, answered, status, advice=advice)


def test_trouble_advice_twin_feeds_and_languages_are_told_and_no_key_is(tmp_path):
    sources = health(
        report("?section=world&key=SECRET"),
        report("?section=arts", status="feed silent for 41 days", advice="Remove it"),
        report("?token=SECRET"),
        report("?token=SECRET2"),
    )
    site = published(tmp_path, [edition([], sources=sources, other_languages={"de": 7})])
    page = page_of(site, PAGE)
    assert texts(page, "//tbody/tr/th") == [
        f"Post (source {number} in nightdesk.toml)" for number in (2, 1, 3, 4)
    ]
    assert texts(page, "//tbody/tr/td[2]")[:2] == [
        "Needs attention feed silent for 41 days Remove it.",
        "Working",
    ]
    count, languages = texts(page, "//*[@class='title']/p")
    assert count == "3 of 4 sources worked at 9 Mar, 23:59 UTC."
    assert "German (7)" in languages
    notice = texts(page_of(site, "index.html"), "//*[@class='notice']")
    assert notice == ["1 of 4 sources needs attention"]
    assert not any(b"SECRET" in content for content in snapshot(site).values())


def test_a_night_with_no_edition_shows_until_the_next_edition(tmp_path):
    published(tmp_path, [edition([], sources=health(report()))])
    failed = edition([], MONDAY + timedelta(1))
    window = Window(failed.date, failed.since, failed.until)
    down = health(report(answered=False, status="timed out", advice="Try later"))
    with (
        open_archive(tmp_path / "data") as archive,
        pytest.raises(NightdeskError),
        noting_failure(archive, window, down),
    ):
        raise NightdeskError("No source answered.")
    page = page_of(published(tmp_path, []), PAGE)
    assert texts(page, "//td[2]") == ["Failed timed out It last answered on 9 Mar. Try later."]
    recovered = edition([], MONDAY + timedelta(2), sources=health(report()))
    page = page_of(published(tmp_path, [recovered]), PAGE)
    assert texts(page, "//td[2]") == ["Working"]
    assert page.xpath("//svg/@aria-label") == ["9 Mar: 0; 10 Mar: failed; 11 Mar: 0"]


def test_each_outlet_has_its_share_of_the_front_pages_words(tmp_path):
    stories = [
        story("dam", summary=(sentence("One two three.", 1), sentence("Four."))),
        story("inside", front=False),
    ]
    page = page_of(published(tmp_path, [edition(stories)]), PAGE)
    assert texts(page, "//*[@class='shares']/li") == ["Ledger 75%", "The Post 25%"]
