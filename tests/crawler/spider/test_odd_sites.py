"""Sites that give their articles in roundabout ways, cut them short or take them back."""

import gzip
import socket
import struct
from datetime import UTC, datetime, timedelta
from html import escape

import brotli
import pytest

from crawler.dates import parse_date
from crawler.records import CrawlSettings, Entry, Source
from crawler.spider.habits import SourceHabits
from crawler.spider.revisits import is_sequel
from crawler.spider.stats import SourceStats
from crawler.spider.visits import VisitLog
from tests.crawler.samples import PARAGRAPHS, feed_of, item, page, photo, rss, sitemap
from tests.crawler.web import NOW, case, failure, redirect, site, tagged

REST = [f"Gate {n} was tested on Monday, and the engineers found nothing amiss." for n in range(4)]
MORE = "".join(f"<p>{text}</p>" for text in REST)
WHOLE = "".join(f"<p>{text}</p>" for text in PARAGRAPHS) + MORE
FULL_FEED = rss(item("/a", more=f"<description>{escape(WHOLE)}</description>"))
NOINDEX = '<meta name="robots" content="noindex">'
RETITLED = feed_of("/a", title="Dam shuts")
CONSENT = f"{NOINDEX}<h1>Before you go on</h1><p>We use cookies to choose advertisements.</p>"
HTML = {"Content-Type": "text/html"}


def refresh(target, seconds=0):
    return f'<html><meta http-equiv="Refresh" content="{seconds}; URL={target}">'


def raw(body, head=b"", *, reset=False):
    """An answer with no length."""

    def answer(handler):
        handler.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n%s\r\n" % head)
        handler.wfile.write(body.encode())
        if reset:
            handler.connection.setsockopt(
                socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
            )
            socket.close(handler.connection.detach())

    return answer


def in_turn(*routes):
    turns = iter(routes)

    def answer(handler):
        route = next(turns, routes[-1])
        return route(handler) if callable(route) else route

    return answer


@site(
    {"/feed": feed_of("/a"), "/a?page=2": f"<h1>Dam opens</h1>{MORE}<a rel=next href='/b'>Next</a>"}
    | {"/a": page(head='<link rel="next" href="?page=2">')}
)
def test_an_article_is_followed_to_its_last_page_and_no_further(first):
    assert first.articles["/a"].text.splitlines() == PARAGRAPHS + REST
    assert first.paths == ["/feed", "/a", "/a?page=2"]


@site(
    {"/feed": feed_of("/a"), "/a": tagged(page(head='<link rel="next" href="/a/2">'))}
    | {"/a/2": failure(500)},
    later={"/a/2": f"<h1>Dam opens</h1>{MORE}"},
)
def test_an_article_is_partial_until_its_next_page_comes(first, second):
    assert (first.articles["/a"].partial, second.articles["/a"].partial) == (True, False)


@pytest.mark.parametrize(
    ("first_page", "other", "expected"),
    [
        ("/dam.html", "/dam-2.html", True),
        ("/dam/", "/dam/page/3/", True),
        ("/dam?page=1", "/dam?page=2", True),
        ("/show?story=7", "/show?story=7&page=2", True),
        ("/news/7", "/news/8", False),
        ("/?p=7", "/?p=8", False),
        ("/dam", "/dam-shuts", False),
    ],
)
def test_a_later_page_is_told_from_the_next_article(first_page, other, expected):
    assert (
        is_sequel(f"https://post.example{other}", f"https://post.example{first_page}") == expected
    )


@pytest.mark.parametrize(
    "text",
    [
        case("free", {"/feed": FULL_FEED, "/a": page()}, PARAGRAPHS + REST),
        case(
            "walled",
            {"/feed": FULL_FEED, "/a": page(after="<p>Subscribe to continue reading.</p>")},
            PARAGRAPHS,
        ),
    ],
)
def test_a_fuller_feed_completes_a_free_page(text, first):
    assert first.articles["/a"].text.splitlines() == text


@site(
    {
        "/": refresh("/en/"),
        "/en/": '<footer><a rel="alternate" href="/out?as=rss">Follow</a></footer>',
    }
    | {"/out?as=rss": feed_of("/a", "/c", "/e"), "/a": refresh("/b", 1), "/b": page()}
    | {"/c": page("Lake fills", head=refresh("/c", 5)), "/e": refresh("/private")}
    | {"/robots.txt": "User-agent: *\nDisallow: /private"},
    entrance="/",
)
def test_a_meta_refresh_is_a_redirect_and_a_footer_may_name_the_feed(first):
    assert (list(first.articles), first.report.found_by) == (["/b", "/c"], "feed")
    assert first.report.refused == {"blocked by robots.txt": 1}


@site(
    {"/feed": sitemap(("/2026/06/02/dam", "2026-05-20"), ("/2026/05/20/weir", "2026-05-20"))}
    | {"/2026/06/02/dam": page()}
)
def test_the_date_in_an_address_outweighs_an_older_lastmod(first):
    assert first.paths == ["/feed", "/2026/06/02/dam"]


@site(
    {"/a": page(), "/p.jpg": photo()}
    | {"/feed": rss(item("/a", more='<enclosure url="/p.jpg" type="image/jpeg"/>'))}
)
def test_the_feeds_picture_serves_a_page_that_has_none(first):
    assert list(first.pictures) == ["/p.jpg"]


@pytest.mark.parametrize(
    "_",
    [
        case("in place", {"/feed": FULL_FEED, "/a": CONSENT}, None),
        case(
            "elsewhere, in other words",
            {"/feed": FULL_FEED, "/a": redirect("/ask"), "/ask": f"{NOINDEX}<h1>Hetki</h1>"},
            None,
        ),
    ],
)
def test_a_consent_page_with_noindex_is_a_wall(_, first):
    assert first.articles["/a"].partial
    assert "wall" in first.report.status


@pytest.mark.parametrize(
    "withdrawn",
    [
        case(
            f"{name}, {how}",
            {"/feed": feed_of("/a", "/b"), "/a": page(), "/b": page()},
            gone,
            later={"/feed": feed, "/a": answer},
        )
        for name, answer, gone in [
            ("410", failure(410), ["/a"]),
            ("noindex", page(head=NOINDEX), ["/a"]),
            ("consent", CONSENT, []),
            ("still there", page(), []),
        ]
        for how, feed in [("retitled", RETITLED), ("dropped", feed_of("/b"))]
    ],
)
def test_a_known_article_is_withdrawn_only_by_its_publisher(withdrawn, second):
    assert "/a" in second.paths
    assert second.withdrawn == withdrawn


@site(
    {"/feed": feed_of("/a"), "/a": page(), "/b": page()},
    later={"/feed": feed_of("/b", date="Tue, 02 Jun 2026 09:00:00 GMT")},
)
def test_an_entry_that_leaves_a_feed_in_turn_is_not_asked_for(second):
    assert second.paths == ["/feed", "/b"]


PACKED = gzip.compress(page(inside=MORE).encode())
ODD_ANSWERS = {
    "long header": raw(page(inside=MORE), b"Content-Security-Policy: %s\r\n" % (b"a" * 40_000)),
    "bad names": raw(page(inside=MORE), b"X Frame(s): none\r\n: empty\r\n"),
    "brotli": (200, HTML | {"Content-Encoding": "br"}, brotli.compress(page(inside=MORE).encode())),
    "reset": in_turn(raw(page(inside=MORE)[:600], reset=True), page(inside=MORE)),
    "cut gzip": in_turn(
        *((200, HTML | {"Content-Encoding": "gzip"}, body) for body in (PACKED[:-60], PACKED))
    ),
}


@pytest.mark.parametrize(
    "_",
    [
        case(name, {"/robots.txt": failure(204), "/feed": feed_of("/a"), "/a": answer}, None)
        for name, answer in ODD_ANSWERS.items()
    ],
)
def test_an_odd_answer_is_read_and_a_cut_one_is_asked_for_again(_, first):
    assert first.articles["/a"].text.splitlines() == [PARAGRAPHS[0], *REST, *PARAGRAPHS[1:]]


@site(
    {"/feed": raw(feed_of("/a", "/b")[:200], b'ETag: "1"\r\n'), "/a": page(), "/b": page()},
    later={"/feed": tagged(feed_of("/a", "/b"))},
)
def test_half_a_feed_keeps_no_validator(first, second):
    assert first.report.status.startswith("connection broken")
    assert list(second.articles) == ["/a", "/b"]


@site(
    {"/feed": feed_of("/a"), "/a": page(published="2026-04-22T09:00:00Z")},
)
def test_a_feed_that_stamps_old_pages_anew_is_silent(first, second):
    assert first.report.status == second.report.status == "feed silent for 41 days"
    assert second.report.advice


SOURCE = Source("Post", "https://post.example/")


def habits_at(now, stored):
    memory = type("Memory", (), {"visit": stored.get})
    settings = CrawlSettings(now - timedelta(2), now, now)
    return SourceHabits(SOURCE, VisitLog(settings, memory, lambda v: stored.update({v.key: v})))


def test_a_time_without_a_zone_takes_the_feeds_and_then_the_sources_usual_offset():
    stored, listed = {}, datetime(2026, 6, 2, 9, tzinfo=UTC)
    habits = habits_at(NOW, stored)
    assert habits.published(parse_date("2026-06-02T19:00"), Entry("", published=listed)) == listed
    habits.note(has_news=True)
    later = habits_at(NOW, stored).published(parse_date("2026-06-03T06:30"), Entry(""))
    assert later == datetime(2026, 6, 2, 20, 30, tzinfo=UTC)
    assert habits_at(NOW, {}).published(parse_date("2026-06-03T06:30"), Entry("")) == NOW


def test_an_undated_feed_is_silent_from_its_last_new_article():
    stored, later = {}, NOW + timedelta(21)
    habits_at(NOW, stored).note(has_news=True)
    habits_at(NOW + timedelta(9), stored).note(has_news=False)
    stats = SourceStats(True, "feed", known=9, last_news=habits_at(later, stored).last_news)
    report = stats.report(SOURCE, CrawlSettings(later - timedelta(2), later, later), None)
    assert (report.status, bool(report.advice)) == ("feed silent for 21 days", True)
