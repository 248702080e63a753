"""An article is one article, and is fetched again only when it has changed."""

from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from scrapy.http import Response

from crawler.records import CrawlSettings
from crawler.spider import visits
from crawler.spider.failures import FetchError
from tests.crawler.samples import feed_of, illustrated, item, page, photo, rss, sitemap
from tests.crawler.web import NOW, case, failure, redirect, site, tagged

CANONICAL = '<link rel="canonical" href="{}">'.format
EARLY, LATE = "2026-06-02T10:00:00Z", "2026-06-02T22:10:00Z"
MODIFIED = "Tue, 02 Jun 2026 07:00:00 GMT"


@site({"/feed": tagged(feed_of("/dam")), "/dam": illustrated("/a.jpg"), "/a.jpg": photo()})
def test_a_second_crawl_with_nothing_new_asks_only_for_the_feed(second):
    assert second.paths == ["/feed"]
    assert second.headers("/feed")["If-None-Match"] == '"1"'
    assert (second.report.status, second.report.answered) == ("nothing new", True)


@site(
    {"/feed": feed_of("/dam", "/gone", "/old"), "/dam": illustrated("/a.jpg", "/lost.jpg")}
    | {"/a.jpg": photo(), "/old": page(published="2019-03-04T23:30:00-07:00")}
)
def test_without_validators_nothing_settled_is_asked_for_again(first, second):
    assert len(first.paths) == 6
    assert second.paths == ["/feed"]
    assert second.report.known == 1


@site(
    {
        "/feed": feed_of("/dam/amp", "/dam?utm_source=rss", "/dam#top", "/amp/dam", "/dam/"),
        "/dam": page(),
    }
)
def test_one_page_under_many_addresses_is_fetched_once_at_the_clean_one(first):
    assert first.paths == ["/feed", "/dam"]
    assert list(first.articles) == ["/dam"]


@site(
    {"/feed": feed_of("/dam/amp"), "/dam/amp": page(head=CANONICAL("/dam"))},
    later={"/feed": feed_of("/dam?utm_medium=feed")},
)
def test_an_amp_copy_is_shown_and_remembered_at_its_canonical_address(first, second):
    assert list(first.articles) == ["/dam"]
    assert second.paths == ["/feed"]


@site({"/feed": feed_of("/a?id=7", "/a?id=8"), "/a?id=7": page(), "/a?id=8": page("Lake fills")})
def test_a_parameter_that_names_the_article_keeps_two_apart(first):
    assert list(first.articles) == ["/a?id=7", "/a?id=8"]


@site(
    {"/feed": feed_of("/dam", "/s/1"), "/dam": page()}
    | {"/s/1": redirect("/dam?utm_source=x"), "/s/2": redirect("/dam", 301)},
    later={"/feed": feed_of("/dam", "/s/1", "/s/2")},
)
def test_a_redirect_to_a_known_article_is_not_followed(first, second):
    assert first.paths == ["/feed", "/dam", "/s/1"]
    assert second.paths == ["/feed", "/s/2"]
    assert second.articles == {}


@pytest.mark.parametrize(
    "paths",
    [
        case(
            claim,
            {"/feed": feed_of("/a", "/b")}
            | dict.fromkeys(("/a", "/b"), page(head=CANONICAL(claim))),
            ["/a", "/b"],
        )
        for claim in ("/", "http://dev.post.example/a")
    ],
)
def test_a_false_canonical_link_is_neither_believed_nor_fetched(paths, first):
    assert list(first.articles) == paths
    assert first.paths == ["/feed", *paths]


@site(
    {"/feed": feed_of("/dam"), "/dam": tagged(page())},
    later={"/feed": feed_of("/dam", title="Dam shuts"), "/dam": tagged(page("Dam shuts"))},
)
def test_a_new_title_in_the_feed_fetches_the_edit_whatever_the_validators_say(second):
    assert second.articles["/dam"].title == "Dam shuts"


@site(
    {"/feed": sitemap(("/same", EARLY), ("/edited", EARLY), ("/old", EARLY))}
    | {"/same": tagged(page()), "/edited": tagged(page()), "/old": page(published="2019-03-04")},
    later={
        "/feed": sitemap(("/same", LATE), ("/edited", LATE), ("/old", LATE)),
        "/edited": tagged(page("Dam shuts"), "2"),
    },
)
def test_a_new_lastmod_brings_a_conditional_request_but_not_for_an_old_page(second):
    assert second.paths == ["/feed", "/same", "/edited"]
    assert list(second.articles) == ["/edited"]
    assert second.report.known == 1


@site(
    {"/feed": (200, {"ETag": '"1"', "Last-Modified": MODIFIED}, feed_of("/a"))}
    | {"/a": page(), "/b": page("Lake fills")},
    later={"/feed": (200, {"ETag": '"2"', "Last-Modified": MODIFIED}, feed_of("/a", "/b"))},
)
def test_a_200_is_read_even_with_the_old_last_modified(second):
    assert second.headers("/feed")["If-Modified-Since"] == MODIFIED
    assert list(second.articles) == ["/b"]


@site({"/feed": (200, {"Last-Modified": "Tue, 01 Jan 2041 00:00:00 GMT"}, rss())})
def test_a_future_last_modified_is_not_sent_back(second):
    assert "If-Modified-Since" not in second.headers("/feed")


@site({"/feed": tagged(rss(item("/a"))), "/a": failure(500)}, later={"/a": page()})
def test_validators_never_hide_a_page_that_is_still_owed(second):
    assert list(second.articles) == ["/a"]


SETTINGS = CrawlSettings(NOW - timedelta(hours=48), NOW, NOW)


def visit_log(stored=None, **changes):
    stored = {} if stored is None else stored
    memory = SimpleNamespace(visit=stored.get)
    return visits.VisitLog(
        replace(SETTINGS, **changes), memory, lambda v: stored.update({v.key: v})
    )


@pytest.fixture
def notes():
    return visit_log().validators(Response("https://post.example/", headers={"ETag": "1"}))


def test_a_long_run_of_304s_ends_in_a_plain_request(notes):
    sent = []
    for _ in range(5):
        sent.append(bool(visit_log().conditions(notes)))
        notes = visits.unchanged(notes)
    assert sent == [True, True, True, True, False]


@pytest.mark.parametrize(
    "change",
    [
        {"since": NOW - timedelta(9)},
        {"languages": ("en", "de")},
        {"pictures": False},
        {"allowed_hosts": ("a",)},
    ],
)
def test_other_settings_void_the_validators(notes, change):
    assert visit_log(**change).conditions(notes) == {}


def test_a_page_that_stays_listed_is_not_forgotten():
    stored, later = {}, NOW + timedelta(3)
    visit_log(stored).note("page a", {})
    visit_log(stored, now=later, since=later - timedelta(2)).renew(stored["page a"])
    assert stored["page a"].at == later


@pytest.mark.parametrize(
    ("asked", "passed", "resting"), [(2, 1, True), (2, 3, False), (999, 12, True), (999, 24, False)]
)
def test_a_rest_lasts_until_it_ends_or_until_the_next_night(asked, passed, resting):
    stored, later = {}, NOW + timedelta(hours=passed)
    visit_log(stored).note_rest("post.example", asked * 3600, FetchError("HTTP 429"))
    assert bool(visit_log(stored, now=later, until=later).rest_of("post.example")) == resting
