"""From a crawl's findings to the archive, and to the night's report."""

import json
import sqlite3
from dataclasses import replace
from datetime import UTC, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from crawler import Picture
from crawler.records import (
    CrawlSettings,
    Fetched,
    PictureFile,
    Source,
    SourceReport,
    Visit,
    Withdrawal,
)
from crawler.spider import CrawlError
from pipeline.intake import crawl_into, read_into
from pipeline.night.report import Outcome, closing_report
from pipeline.records.window import window_for
from pipeline.runtime.config import Config
from pipeline.runtime.errors import NightdeskError
from pipeline.runtime.terminal import Stages
from pipeline.runtime.workers import open_workers
from pipeline.storage.memory import ArchiveMemory
from pipeline.storage.visits import Visits
from tests.crawler.samples import page
from tests.support.news import NOON, article

POST, HERALD = Source("Post", "https://post.example/"), Source("Herald", "https://herald.example/")
DONE = SourceReport(POST, True, "ok")
WINDOW = window_for(None, 48, UTC, NOON)
LONG = " ".join(f"word{number}" for number in range(80))


@pytest.fixture
def take(archive, monkeypatch):
    def take_in(*findings, sources=(POST,)):
        def crawl(*_):
            for finding in findings:
                if isinstance(finding, Exception):
                    raise finding
                yield finding

        monkeypatch.setattr("crawler.spider.crawl", crawl)
        settings = CrawlSettings(WINDOW.since, NOON, NOON)
        return crawl_into(archive, sources, settings, Stages(quiet=True))

    return take_in


def fetched(number=0, **fields):
    found = article(f"https://post.example/{number}", **fields)
    return Fetched(found, (Visit(f"page {number}", NOON),), POST)


def test_an_article_and_its_visit_are_stored_together_or_not_at_all(archive, take, monkeypatch):
    take(fetched(1), DONE)
    assert archive.visits.at("page 1")
    monkeypatch.setattr(Visits, "write", lambda self, _: self._db.execute("no statement"))
    with pytest.raises(sqlite3.Error):
        take(fetched(2), DONE)
    assert [each.url for each in archive.articles.within(WINDOW)] == ["https://post.example/1"]


def test_a_withdrawn_article_leaves_the_archive(archive, take):
    take(fetched(), Withdrawal("https://post.example/0"), DONE)
    assert archive.articles.within(WINDOW) == []


def test_a_crawl_that_dies_late_still_makes_an_edition(take):
    intake = take(fetched(), DONE, CrawlError("it died"), sources=(POST, HERALD))
    assert [(r.answered, r.status) for r in intake.sources] == [(True, "ok"), (False, "it died")]


def test_an_old_address_does_not_undo_an_edit(archive):
    archive.articles.add(article("https://post.example/new", text=LONG, title="New"), NOON)
    old = article("https://post.example/old", text=LONG, published=NOON - timedelta(1))
    archive.articles.add(old, NOON)
    archive.articles.add(article("http://post.example/new", text=LONG, title="New"), NOON)
    [held] = archive.articles.within(WINDOW)
    assert (held.url, held.title) == ("https://post.example/new", "New")


@pytest.mark.parametrize(
    ("uses", "is_refused"),
    [
        ([("Post", None)] * 2, False),
        ([("Post", None)] * 3, True),
        ([("Post", "The dam.")] * 4, False),
        ([("Post", "Example Post")] * 5, True),
        ([("Post", f"The dam on day {day}.") for day in range(9)], False),
        ([(f"Outlet {number}", None) for number in range(9)], False),
    ],
)
def test_a_picture_on_many_articles_of_one_outlet_is_refused(archive, take, uses, is_refused):
    findings = []
    for number, (source, caption) in enumerate(uses):
        url = f"https://post.example/share.jpg?article={number}"
        findings.append(fetched(number, source=source, pictures=(Picture(url, caption),)))
        findings.append(PictureFile(url, b"one file", 4, 3, "0" * 16))
    intake = take(*findings, DONE)
    assert {not each.pictures for each in archive.articles.within(WINDOW)} == {is_refused}
    assert intake.refused.total() == len(uses) * is_refused


def test_a_small_outlets_logo_is_known_from_earlier_days(archive):
    for days in (0, 4, 8):
        time, logo = NOON - timedelta(days), Picture("https://post.example/share.jpg")
        archive.articles.add(fetched(days, published=time, pictures=(logo,)).article, time)
    assert [each.pictures for each in archive.articles.within(WINDOW)] == [()]


def test_the_report_ends_with_what_to_do_and_drives_no_terminal(take):
    failed = SourceReport(HERALD, False, "HTTP 403\x1b[2J", advice="Remove it")
    counted = replace(DONE, fetched=3, kept=1, refused={"in another language: de": 2})
    intake = take(fetched(), failed, counted, sources=(POST, HERALD))
    counts = SimpleNamespace(stories=1, articles=1, outlets=1)
    edition = SimpleNamespace(date=NOON.date(), counts=counts, missed=())
    report = closing_report(Outcome(edition, intake, {"crawl": 1}, Path("index.html")))
    assert "  Post          3      1      0        2  ok\n" in report
    assert "1 source needs attention:\n  Herald (https://herald.example/): HTTP 403" in report
    assert "Remove it." in report
    assert "in another language: de: 2" in report
    assert "\x1b" not in report


def test_no_picture_that_retention_drops_is_wanted_again(archive, take):
    picture = Picture("https://post.example/dam.jpg")
    take(fetched(pictures=(picture,)), PictureFile(picture.url, b"file", 4, 3, "0" * 16), DONE)
    memory, states = ArchiveMemory(archive.path), []
    for days in range(4):
        since = WINDOW.since + timedelta(days)
        archive.retention.forget(since, timedelta(30))
        wanted = memory.pictures_of("https://post.example/0", since)
        states.append((bool(wanted), memory.has_picture(picture.url)))
    assert set(states) == {(True, True), (False, False)}


def test_saved_articles_in_another_language_are_set_aside_and_counted(archive, tmp_path):
    def read(*texts):
        path = tmp_path / "night.jsonl"
        lines = ({"url": f"{POST.url}{n}", "title": "Dam", "text": t} for n, t in enumerate(texts))
        path.write_text("\n".join(map(json.dumps, lines)))
        with open_workers(1) as workers:
            return read_into(archive, [path], Config(), NOON, workers, Stages(quiet=True))

    german = "Der Damm ist fertig, und die Bauern sind nicht mehr in Sorge um das Tal. " * 6
    english = "The dam is open, and the farmers of the valley said that they were glad. " * 20
    intake = read(german, english, german + english, "Dam opens.")
    assert (intake.articles.total(), intake.refused) == (3, {"in another language: de": 1})
    with pytest.raises(NightdeskError, match="are in de, and the configured language is en"):
        read(german)


def test_a_saved_page_is_set_aside_for_the_language_that_it_declares(archive, tmp_path):
    """Names and scores fit no language, so only the page can tell."""
    scores = "".join(
        f"<p>Velmora 3{n}-1{n}, 2{n}-14, 1{n}-27, 40-2{n}, 1{n}-9.</p>" for n in range(8)
    )
    pages = {"tr": f'<html lang="tr"><h1>Velmora kazandı</h1>{scores}', "en": page()}
    path = tmp_path / "night.jsonl"
    lines = ({"url": f"{POST.url}news/{code}", "html": html} for code, html in pages.items())
    path.write_text("\n".join(map(json.dumps, lines)))
    with open_workers(1) as workers:
        intake = read_into(archive, [path], Config(), NOON, workers, Stages(quiet=True))
    assert (intake.articles.total(), intake.refused) == (1, {"in another language: tr": 1})
    assert intake.other_languages == {"tr": 1}
