"""A paper for another country, made after missed nights."""

from datetime import date

from pipeline.night import closing_report, open_night
from pipeline.runtime import Config
from pipeline.runtime.terminal import time_left
from tests.support.commands import json_lines
from tests.support.news import demo_records
from tests.support.sites import broken_links, page_of, texts


def test_an_edition_reaches_back_to_the_last_and_says_what_it_could_not_cover(tmp_path):
    def night(day, *articles):
        lines = [
            next(line for line in demo_records() if word in line["title"])
            | {"source": source, "published": f"2026-04-{published:02}T06:00:00Z"}
            for word, source, published in articles
        ]
        (tmp_path / "night.jsonl").write_text(json_lines(lines))
        with open_night(Config(home="JP"), tmp_path / "data", tmp_path / "site", 1) as runner:
            return runner.saved_night([tmp_path / "night.jsonl"], date(2026, 4, day))

    first = night(1, ("Cocoa", "Post", 1)).edition
    after = night(7, ("Japan", "Post", 2), ("Skylark", "Post", 7), ("Chile", "Herald", 6))
    edition, front = after.edition, page_of(tmp_path / "site", "index.html")
    assert (first.missed, edition.missed.since, edition.since) == (None, first.until, first.until)
    assert sorted(one.section for one in edition.listings()) == ["finance", "home", "world"]
    assert texts(front, "//nav[@class='sections']/a")[0] == "Japan"
    assert texts(front, "//aside//details//li") == ["Herald has nothing before 6 Apr, 06:00 UTC."]
    assert "Not covered: Herald before 2026-04-06" in closing_report(after)
    assert broken_links(tmp_path / "site") == []


def test_time_left_follows_the_pace_so_far():
    assert time_left(60, 1, 4) == "about 3 min left"
    assert time_left(12, 1, 2) == "about 15 s left"
    assert time_left(60, 0, 4) == time_left(0.5, 1, 4) == time_left(60, 4, 4) == ""
