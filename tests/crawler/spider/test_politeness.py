"""What a site asks for, it gets."""

from itertools import pairwise

import pytest

from crawler.extraction.markup import parse_html
from crawler.records import Source
from crawler.robots import AGENT, ROBOTS_READ_BYTES, directives, parse_robots
from crawler.spider.entries import USUAL_PLACES
from tests.crawler.samples import PARAGRAPHS, feed_of, illustrated, links, page, photo
from tests.crawler.web import case, failure, redirect, site

NEWS = {"/feed": feed_of("/a", "/b"), "/a": page(), "/b": page("Lake fills")}
META = '<meta name="Robots" content="{}">'.format
SUMMARY = f"<description>{PARAGRAPHS[0]}</description>"
WALL = (
    "<html><head><title>Dam opens</title></head><body><h1>Dam opens</h1>"
    "<p>Subscribe to continue reading. Already a subscriber? Sign in to read the whole report.</p>"
)


def gaps(seen):
    return [later.time - earlier.time for earlier, later in pairwise(seen.asked)]


@site(NEWS | {"/feed": (200, {"Set-Cookie": "id=1"}, feed_of("/a"))})
def test_every_request_is_honestly_named_and_carries_no_cookie(first):
    assert [each.path for each in first.asked] == ["/robots.txt", "/feed", "/a"]
    assert all(each.headers["User-Agent"].startswith("nightdesk/") for each in first.asked)
    assert not any("Cookie" in each.headers for each in first.asked)


@pytest.mark.parametrize(
    "paths",
    [
        case(name, NEWS | {"/robots.txt": robots, "/rules": "User-agent: *\nDisallow: /a"}, paths)
        for name, robots, paths in [
            ("BOM", "\ufeffUser-agent: *\nDisallow: /", []),
            ("one page", "User-agent: *\nDisallow: /a", ["/feed", "/b"]),
            ("absent", failure(404), ["/feed", "/a", "/b"]),
            ("forbidden", failure(403), ["/feed", "/a", "/b"]),
            ("server error", failure(500), []),
            ("too many requests", failure(429), []),
            ("dropped", lambda _: None, []),
            ("moved", redirect("/rules"), ["/rules", "/feed", "/b"]),
        ]
    ],
)
def test_robots_txt_is_obeyed_and_its_failure_allows_nothing(paths, first):
    assert first.paths == paths


@site(NEWS | {"/robots.txt": "User-agent: *\nDisallow: /b", "/a": redirect("/b")})
def test_a_redirect_does_not_get_around_robots_txt(first):
    assert "/b" not in first.paths


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [
        ("User-agent: *\nDisallow: /\nUser-agent: NightDesk/1.0\nAllow: /", True),
        ("User-agent: night\nDisallow: /", True),
        ("User-agent: nightdesk\nDisallow: /x\n\nUser-agent: nightdesk\nDisallow: /news", False),
        ("User-agent: other\nUser-agent: nightdesk\rDisallow: /news # no", False),
        ("User-agent: *\nDisallow: /news\nAllow: /news/dam", True),
        ("User-agent: *\nDisallow: /news\nAllow: /news", True),
        ("User-agent: *\nDisallow: /*dam$", False),
        ("User-agent: *\nDisallow: /%6Eews", False),
        ("User-agent: *\n#".ljust(500 * 2**10) + "\nDisallow: /", False),
        ("User-agent: *\n#".ljust(ROBOTS_READ_BYTES - 12) + "\nDisallow: /private", True),
    ],
    ids=range(10),
)
def test_rules_are_read_as_rfc_9309_has_it(rules, allowed):
    assert parse_robots(rules.encode()).can_fetch("https://a.example/news/dam", AGENT) == allowed


@site(NEWS | {"/robots.txt": "User-agent: nightdesk\nCrawl-delay: 0.3"})
def test_crawl_delay_parts_all_requests(first):
    assert [gap >= 0.3 for gap in gaps(first)] == [True] * 3


def test_three_feeds_of_a_publisher_share_its_pace_its_robots_txt_and_its_articles(web):
    feeds = {"/feed": "/a", "/world": "/a?utm_source=world", "/top": "/a/"}
    routes = {path: feed_of(link) for path, link in feeds.items()}
    post = web.add("post", routes | dict.fromkeys(("/a", "/a/"), page()))
    seen = web.crawl(
        more=[Source(path, post.origin + path) for path in ("/world", "/top")], delay=0.2
    )
    assert sorted((e.report.kept, e.report.known) for e in seen.values()) == [
        (0, 1),
        (0, 1),
        (1, 0),
    ]
    assert [gap >= 0.2 for gap in gaps(seen["post"])] == [True] * 4


@site(NEWS | {"/robots.txt": "User-agent: *\nCrawl-delay: 86400"})
def test_a_crawl_delay_that_leaves_no_time_is_named_and_not_sat_out(first):
    assert first.paths == []
    assert "86400 seconds between requests" in first.report.status


@pytest.mark.parametrize(
    "status",
    [
        case(str(status), NEWS | {"/a": failure(status, Retry_After=wait)}, status)
        for status, wait in [(429, "3600"), (503, "Fri, 01 Jan 2100 00:00:00 GMT")]
    ],
)
def test_a_long_retry_after_rests_the_whole_host_even_in_a_second_run(status, first, second):
    assert first.paths == ["/feed", "/a"]
    assert second.asked == []
    assert f"HTTP {status}" in first.report.status
    assert f"HTTP {status}" in second.report.status


def busy_once(handler):
    return page() if len(handler.server.asked) > 3 else failure(429, Retry_After="1")


@site(NEWS | {"/a": busy_once})
def test_a_short_retry_after_is_waited_out(first):
    assert list(first.articles) == ["/a", "/b"]
    assert gaps(first)[2] >= 1


@pytest.mark.parametrize(
    "status",
    [
        case(
            str(status),
            {"/feed": feed_of(*(f"/{n}" for n in range(20)))}
            | {f"/{n}": failure(status) for n in range(20)},
            status,
        )
        for status in (403, 500)
    ],
)
def test_a_host_that_keeps_failing_is_not_hammered(status, first):
    assert len(first.paths) == 1 + 5
    assert first.report.status.startswith(f"no articles found (HTTP {status}")


@pytest.mark.parametrize(
    ("header", "meta", "is_noindex"),
    [
        ("noindex", "", True),
        ("NONE", "", True),
        ("nightdesk: noindex", "", True),
        ("googlebot: nofollow, noindex", "", False),
        ("googlebot: nofollow, nightdesk: noindex", "", True),
        ("unavailable_after: 25 Jun 2041 15:00:00 PST, noindex", "", True),
        ("", META("NoIndex,follow"), True),
        ("", META("max-image-preview: none"), False),
        ("", '<meta name="googlebot" content="noindex">', False),
    ],
)
def test_only_rules_for_all_crawlers_or_for_ours_count(header, meta, is_noindex):
    assert ("noindex" in directives([header.encode()], parse_html(page(head=meta)))) == is_noindex


@site(
    {
        "/feed": feed_of("/a"),
        "/a": illustrated("/p.jpg", head=META("noimageindex")),
        "/p.jpg": photo(),
    }
)
def test_noimageindex_keeps_the_text_alone(first):
    assert first.articles["/a"].pictures == ()
    assert "/p.jpg" not in first.paths


@site(
    {
        "/": links("/a", "/b"),
        "/a": links("/c", head=META("nofollow")),
        "/b": links("/d", head=META("noindex")),
    },
    "/",
)
def test_nofollow_ends_a_trail_and_noindex_does_not(first):
    assert first.paths == ["/", "/a", "/b", "/d", *USUAL_PLACES]


def summarized(answer, **routes):
    return {"/feed": feed_of("/a", more=SUMMARY), "/a": answer, **routes}


@pytest.mark.parametrize(
    "cause",
    [
        case("server error", summarized(failure(500)), "HTTP 500"),
        case("dropped", summarized(lambda _: None), "connection broken"),
        case("rest", summarized(failure(429, Retry_After="3600")), "HTTP 429"),
        case("script", summarized("<html><body><script>draw()</script>"), "too little text"),
    ],
)
def test_a_feeds_text_stands_in_for_a_page_that_cannot_be_had(cause, first):
    assert (first.articles["/a"].text, first.articles["/a"].partial) == (PARAGRAPHS[0], True)
    assert first.report.status.startswith(f"only the feed's own text (pages: {cause}")


@pytest.mark.parametrize(
    "cause",
    [
        case("451", summarized(failure(451)), "HTTP 451"),
        case("404", summarized(failure(404)), "HTTP 404"),
        case("meta", summarized(page(head=META("noindex"))), "noindex"),
        case("none", summarized(page(head="<META\nCONTENT=NONE NAME=nightdesk>")), "noindex"),
        case("header", summarized((200, {"X-Robots-Tag": "noindex"}, WALL)), "noindex"),
        case("failing", summarized(failure(500, X_Robots_Tag="noindex")), "HTTP 500"),
        case(
            "robots", summarized(page()) | {"/robots.txt": "User-agent: *\nDisallow: /a"}, "robots"
        ),
        case(
            "the feed's own noindex",
            summarized(failure(500))
            | {"/feed": (200, {"X-Robots-Tag": "noindex"}, feed_of("/a", more=SUMMARY))},
            "HTTP 500",
        ),
        case(
            "only links",
            summarized(failure(500))
            | {
                "/feed": feed_of(
                    "/a", more=f"<description>&lt;a href='x'>{PARAGRAPHS[0]}</description>"
                )
            },
            "HTTP 500",
        ),
    ],
)
def test_a_feeds_text_does_not_stand_in_for_a_page_that_is_to_be_left_out(cause, first, second):
    assert first.articles == second.articles == {}
    assert cause in first.report.status
    assert second.report.status == first.report.status


FULL_FEED = feed_of("/a", more=f"<description>{' '.join(PARAGRAPHS * 9)}</description>")


@pytest.mark.parametrize(
    "cause",
    [
        case(cause, {"/feed": FULL_FEED, "/a": answer}, cause)
        for cause, answer in [
            ("wall", WALL),
            ("HTTP 402", failure(402)),
            ("HTTP 403", failure(403)),
            ("challenge", (503, {}, "<title>Just a moment...</title>")),
        ]
    ],
)
def test_behind_a_wall_or_a_block_only_the_opening_of_a_full_feed_is_kept(cause, first, second):
    article = first.articles["/a"]
    assert (article.text, article.partial) == (" ".join([*PARAGRAPHS, PARAGRAPHS[0]]), True)
    assert cause in first.report.status
    assert second.report.status == first.report.status
    assert (first.paths, second.paths) == (["/feed", "/a"], ["/feed"])


@site(summarized(failure(500)), later={"/a": page()})
def test_the_page_replaces_its_stand_in_when_it_can_be_had(second):
    assert not second.articles["/a"].partial


@pytest.mark.parametrize(
    "path",
    [
        case("noindex", summarized(failure(500)), "/a", later={"/a": page(head=META("noindex"))}),
        case(
            "old", summarized(failure(500)), "/a", later={"/a": page(published="2019-03-04T10:00Z")}
        ),
        case("451", summarized(failure(500)), "/a", later={"/a": failure(451)}),
        case("410", NEWS, "/a", later={"/feed": feed_of("/a", title="New"), "/a": failure(410)}),
    ],
)
def test_what_the_publisher_turns_out_to_refuse_is_withdrawn(path, second):
    assert second.withdrawn == [path]


@site(NEWS, later={"/feed": feed_of("/a", title="New", more=SUMMARY), "/a": failure(500)})
def test_a_feeds_text_never_replaces_a_whole_article(second):
    assert (second.articles, second.withdrawn) == ({}, [])
