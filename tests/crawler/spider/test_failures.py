"""Each failure is named in its source's status, and the crawl goes on."""

import asyncio
import gzip
import random
from time import monotonic
from unittest.mock import AsyncMock, MagicMock

import pytest

from crawler import Picture
from crawler.spider.fetcher import Requester
from crawler.spider.pictures import PictureCollector
from crawler.spider.stats import SourceStats
from tests.crawler.samples import (
    PARAGRAPHS,
    feed_of,
    illustrated,
    index,
    item,
    page,
    photo,
    rss,
    sitemap,
)
from tests.crawler.web import BUDGET, case, failure, redirect, site, tagged

PACKED = {"Content-Encoding": "gzip"}
BLANKS = gzip.compress(b" " * 2**20)  # Gzip members may be joined.
CHALLENGE = "<html><head><title>Just a moment...</title></head><a href='/help'>Help</a>"


@pytest.mark.parametrize(
    "status",
    [
        case(name, {"/feed": answer}, status)
        for name, answer, status in [
            ("403", failure(403), "HTTP 403: the site refuses crawlers"),
            ("404", failure(404), "HTTP 404: not found, so it may have moved"),
            ("500", failure(500), "HTTP 500: server error"),
            ("unasked 304", failure(304), "HTTP 304: unexpected answer"),
            ("challenge", CHALLENGE, "HTTP 200: a bot challenge"),
            (
                "challenge header",
                failure(403, cf_mitigated="challenge"),
                "HTTP 403: a bot challenge",
            ),
            ("bare page", "<html>Wait", "a page with no feed, sitemap or links"),
            ("loop", redirect("/feed"), "too many redirects"),
            ("no target", failure(302), "redirects to no http or https address"),
            ("data", redirect("data:,x"), "redirects to no http or https address"),
            ("dropped", lambda _: None, "connection broken"),
            ("cut short", (200, {"Content-Length": 9999}, "<rss>"), "connection broken"),
            ("false gzip", (200, PACKED, b"\x1f\x8b<rss>"), "connection broken or answer garbled"),
            ("announced", (200, {"Content-Length": 2**30}, "<rss>"), "larger than 50 MiB"),
            ("packed answer", (200, PACKED, BLANKS * 60), "larger than 50 MiB"),
            ("packed file", gzip.compress(b"<rss>") + BLANKS * 60, "the feed is larger than 10"),
            ("rubbish", random.Random(0).randbytes(5000), "this is not a feed or sitemap"),
            ("empty", "", "the file is empty"),
            ("OPML", '<opml><outline xmlUrl="/a"/></opml>', "this is a list of feeds"),
        ]
    ],
)
def test_a_source_that_fails_says_why_and_what_to_do(status, first):
    assert first.report.status.startswith(status)
    assert first.report.advice
    assert not first.report.answered


@site({"/robots.txt": "User-agent: *\nDisallow: /"})
def test_a_block_by_robots_txt_is_named(first):
    assert first.report.status == "blocked by robots.txt"


@site({"/feed": tagged(feed_of("/a", date="2026-05-03T12:00:00Z"))})
def test_a_silent_feed_is_named_also_when_it_is_not_modified(first, second):
    assert "If-None-Match" in second.headers("/feed")
    assert first.report.status == second.report.status == "feed silent for 30 days"
    assert first.report.advice


@site({"/feed": feed_of("/a", date="2026-05-30T12:00:00Z")})
def test_a_few_quiet_days_need_no_attention(first):
    assert (first.report.status, first.report.advice) == ("feed silent for 3 days", None)


@site({"/feed": rss()})
def test_an_empty_feed_has_no_articles(first):
    assert (first.report.status, first.report.answered) == ("no articles found", True)


@site({"/feed": redirect("/new.xml", 301), "/new.xml": feed_of("/a"), "/a": page()})
def test_a_feed_that_moved_works_and_gives_its_new_address(first):
    assert first.report.status == f"ok; moved to {first.report.source.url[:-4]}new.xml"


@pytest.mark.parametrize(
    "status",
    [
        case(name, {"/feed": redirect(to, code), to: feed_of("/a"), "/a": page()}, "ok")
        for name, to, code in [("for now", "/now.xml", 302), ("by a slash", "/feed/", 301)]
    ],
)
def test_a_slight_move_is_not_reported(status, first):
    assert (first.report.status, first.report.advice) == (status, None)


@site(
    {
        "/feed": feed_of("/huge", "/file", "/deep", "/moved", "/a"),
        "/huge": (200, PACKED, BLANKS * 11),
        "/file": (200, {"Content-Type": "application/pdf"}, b"%PDF\x01\x02"),
        "/deep": "<div>" * 20_000,
        "/moved": redirect("/caf\xe9"),
        "/caf%E9": page(),
        "/a": page(),
    }
)
def test_bad_pages_do_not_stop_the_good_ones(first):
    assert list(first.articles) == ["/caf%E9", "/a"]
    assert {"larger than 10 MiB", "not a web page"} < first.report.refused.keys()


def neighbour(add):
    origin = add("other", {"/a": page(), "/p.jpg": photo()}, None).origin
    return {
        "/feed": feed_of(f"{origin}/a", "/away", "/dam", "/moved"),
        "/away": redirect(f"{origin}/a"),
        "/dam": illustrated(f"{origin}/p.jpg"),
        "/moved": illustrated("/p.jpg"),
        "/p.jpg": redirect(f"{origin}/p.jpg"),
    }


@site(routes=neighbour)
def test_no_link_redirect_or_picture_leads_to_another_private_port(first, other):
    assert other.asked == []
    assert first.report.refused == {
        "leads to a private address": 2,
        "picture: leads to a private address": 2,
    }


def for_its_article(handler):
    return photo() if handler.headers.get("Referer", "").endswith("/a") else failure(403)


@site(
    {"/feed": feed_of("/a"), "/a": illustrated("/p.jpg")}
    | {"/p.jpg": redirect("/cdn.jpg"), "/cdn.jpg": for_its_article}
)
def test_a_picture_is_followed_with_its_article_as_referrer(first):
    assert first.pictures["/p.jpg"].width == 960


def test_a_picture_to_be_linked_is_asked_for_as_a_reader_would(web):
    pages = {"/feed": feed_of("/a"), "/a": illustrated("/p.jpg")}
    web.add("guarded", pages | {"/p.jpg": for_its_article})
    web.add("open", pages | {"/p.jpg": photo()})
    seen = web.crawl(linked_pictures=True)
    assert (list(seen["guarded"].pictures), list(seen["open"].pictures)) == ([], ["/p.jpg"])


@pytest.mark.parametrize(
    "reason",
    [
        case(
            reason, {"/feed": feed_of("/a"), "/a": illustrated("/p.jpg"), "/p.jpg": answer}, reason
        )
        for answer, reason in [
            (failure(403), "picture: HTTP 403: the site refuses crawlers"),
            ((200, {"Content-Length": 2**25}, b"x"), "picture: larger than 15 MiB"),
            (photo((1, 1)), "picture too small"),
            ("<html>Not found", "picture unreadable"),
            ((200, {"X-Robots-Tag": "noindex"}, photo()), "picture marked noindex"),
        ]
    ],
)
def test_an_article_appears_without_a_picture_that_is_refused_once(reason, first, second):
    assert (list(first.articles), first.pictures) == (["/a"], {})
    assert (first.report.status, first.report.refused) == ("ok", {reason: 1})
    assert second.paths == ["/feed"]


@site(
    {"/feed": tagged(feed_of("/a")), "/a": illustrated("/p.jpg"), "/p.jpg": failure(500)},
    later={"/p.jpg": photo()},
)
def test_a_picture_that_failed_is_fetched_next_time_without_its_article(second):
    assert second.paths == ["/feed", "/p.jpg"]
    assert list(second.pictures) == ["/p.jpg"]


SHOTS = [[f"/shot-{article}-{rank}.jpg" for rank in "abcde"] for article in range(BUDGET)]


@site(
    {"/feed": feed_of(*(f"/{n}" for n in range(BUDGET)))}
    | {f"/{n}": illustrated(*shots) for n, shots in enumerate(SHOTS)}
    | dict.fromkeys((shot for shots in SHOTS for shot in shots), photo((300, 200)))
)
def test_the_budget_of_pictures_goes_to_each_articles_first(first, second):
    assert list(first.pictures)[:BUDGET] == [shots[0] for shots in SHOTS]
    assert len(first.pictures) == 2 * BUDGET + 4
    assert second.paths == ["/feed"]


@site({"/feed": feed_of("/a", title="Access denied"), "/a": page()})
def test_a_headline_is_not_taken_for_a_challenge(first):
    assert first.report.status == "ok"


@site({"/feed": index("/lost", "/m"), "/m": tagged(sitemap("/a")), "/a": page()})
def test_one_lost_sitemap_does_not_condemn_a_source(first, second):
    assert (first.report.status, second.report.status) == ("ok", "nothing new")
    assert second.report.refused == {
        "feed or sitemap: HTTP 404: not found, so it may have moved": 1
    }


@site({"/feed": feed_of("/a", *(f"/{number}" for number in range(5))), "/a": page()})
def test_a_source_whose_pages_mostly_fail_needs_attention(first, second):
    assert first.report.status.startswith("few articles found (HTTP 404")
    assert second.report.status == first.report.status


@pytest.mark.parametrize(("seconds", "at_once"), [(3600, 1), (0, 0)])
def test_when_time_is_short_a_picture_on_another_host_waits_for_the_articles(seconds, at_once):
    collector = PictureCollector(
        MagicMock(), Requester("https://post.example/", monotonic() + seconds), SourceStats()
    )
    collector._take = take = AsyncMock()
    asyncio.run(collector.want([Picture("https://cdn.example/p.jpg")], "https://post.example/a"))
    assert take.await_count == at_once
    asyncio.run(collector.take_all())
    assert take.await_count == 1


@site(
    {
        "/feed": rss(item("/gone", more=f"<description>{PARAGRAPHS[0]}</description>"), item("/a")),
        "/gone": page("Page not found"),
        "/a": page(),
    }
)
def test_an_error_page_sent_as_200_is_refused_and_its_source_goes_on(first):
    assert list(first.articles) == ["/a"]
    assert (first.report.status, first.report.refused) == ("ok", {"error page": 1})
