"""From a source's address to its articles."""

import gzip
import json
from datetime import UTC, datetime

import pytest

from crawler.spider.entries import USUAL_PLACES
from tests.crawler.samples import PARAGRAPHS, feed_of, index, item, links, page, rss, sitemap
from tests.crawler.web import BUDGET, case, site, tagged

TODAY, LONG_AGO = "2026-06-02T10:00:00Z", "2006-01-01"
DECLARED = '<link rel="alternate" type="application/rss+xml" href="{}">'.format
MAP = sitemap(("/dam", TODAY), ("/ancient", LONG_AGO))
OLD_MAP = sitemap(("/ancient", LONG_AGO))
OLD_PAGE = page(published="2019-03-04T23:30:00-07:00")
GERMAN = (
    "<html lang='de'><head><meta property='article:published_time' content='2026-06-02T09:00Z'>"
    "</head><article><h1>Der Damm ist offen</h1>"
    + "".join(
        f"<p>Der neue Damm ist nach {years} Jahren fertig, und die Bauern im Tal sind nicht mehr "
        "in Sorge, denn das Wasser wird sich auf dem See sammeln und auch den Strom liefern.</p>"
        for years in ("neun", "zehn", "elf")
    )
)


def home(routes):
    return {"/": links(), "/dam": page(), **routes}


def mapped(path, routes):
    return home({"/robots.txt": f"Sitemap: {path}", **routes})


@pytest.mark.parametrize(
    "way",
    [
        case(name, routes, way, entrance="/")
        for name, way, routes in [
            (
                "declared feed",
                "feed",
                home({"/": links(head=DECLARED("f")), "/f": feed_of("/dam")}),
            ),
            ("linked feed", "feed", home({"/": links("/rss.xml"), "/rss.xml": feed_of("/dam")})),
            (
                "JSON Feed",
                "feed",
                home(
                    {
                        "/": links(head=DECLARED("f").replace("rss+xml", "feed+json")),
                        "/f": json.dumps({"items": [{"url": "/dam"}]}),
                    }
                ),
            ),
            ("sitemap as text/html", "sitemap", mapped("/m.xml?page=2", {"/m.xml?page=2": MAP})),
            ("packed", "sitemap", mapped("/m.gz", {"/m.gz": gzip.compress(MAP.encode())})),
            ("named .gz but unpacked", "sitemap", mapped("/m.gz", {"/m.gz": MAP.encode()})),
            ("undated sitemap", "sitemap", mapped("/m", {"/m": sitemap("/dam")})),
            ("nested", "sitemap", mapped("/i", {"/i": index("/j"), "/j": index("/m"), "/m": MAP})),
            ("BOM", "sitemap", home({"/robots.txt": "\ufeffSitemap: /m", "/m": MAP})),
            (
                "dead feed",
                "sitemap",
                mapped(
                    "/m",
                    {"/": links(head=DECLARED("f")), "/f": feed_of("/x", date=LONG_AGO), "/m": MAP},
                ),
            ),
            ("unnamed feed", "feed", home({"/feed": links(), "/rss": feed_of("/dam")})),
            ("unnamed sitemap", "sitemap", home({"/": links("/about"), "/sitemap.xml": MAP})),
            ("links", "links", home({"/": links("mailto:desk@post.example", "/dam")})),
            ("lost feed", "links", home({"/": links("/dam", head=DECLARED("gone"))})),
        ]
    ],
)
def test_a_home_page_alone_leads_to_the_news(way, first, second):
    assert list(first.articles) == ["/dam"]
    assert first.articles["/dam"].text.splitlines() == PARAGRAPHS
    assert (first.report.status, first.report.found_by) == ("ok", way)
    assert second.report.status == "nothing new"
    assert not {"/dam", "/ancient"} & set(second.paths)


def years(name, newest):
    """An index of thirty sitemaps, of which one has news."""
    files = {name(n): OLD_MAP for n in range(30)} | {name(newest): MAP}
    return {"/dam": page(), **files}, list(files)


def series(title, name, newest, stamp, most):
    routes, names = years(name, newest)
    routes["/feed"] = index(*((url, stamp(n)) for n, url in enumerate(names)))
    return case(title, routes, most)


@pytest.mark.parametrize(
    "most",
    [
        series("dated", "/{}.xml".format, 11, lambda n: TODAY if n == 11 else LONG_AGO, 1),
        series("years in names", lambda n: f"/map-{1997 + n}.xml", 29, lambda _: TODAY, 1),
        series("days in queries", lambda n: f"/m?y=2026&m=05&d={n + 2:02}", 29, lambda _: "", 2),
        series("newest last", "/posts{}.xml".format, 29, lambda _: TODAY, 3),
        series("newest first", "/posts{}.xml".format, 0, lambda _: "", 3),
    ],
)
def test_a_huge_index_is_left_at_the_window(most, first):
    assert list(first.articles) == ["/dam"]
    assert len(first.paths) <= 2 + most


@site(
    {
        "/feed": index("/tag-sitemap.xml", "/sport.xml", "/news.xml", "/feed"),
        "/news.xml": MAP,
        "/sport.xml": OLD_MAP,
    }
)
def test_news_sitemaps_come_first_and_those_of_tags_never(first):
    assert first.paths == ["/feed", "/news.xml", "/sport.xml", "/dam"]


@site({"/feed": index("/a"), "/a": index("/b"), "/b": index("/c"), "/c": index("/d"), "/d": MAP})
def test_indexes_nest_only_so_deep(first):
    assert first.paths == ["/feed", "/a", "/b", "/c"]


@site({"/feed": index(*(f"/{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))})
def test_a_source_has_a_budget_of_sitemaps(first):
    assert len(first.paths) == 16


@site(
    {
        "/feed": rss(
            *(item(f"/{h}", date=f"2026-06-02T{h:02}:30Z") for h in (*range(9, 20), 1, 2, 20))
        )
    }
    | {f"/{hour}": page() for hour in range(21)}
)
def test_the_budget_takes_the_newest_and_the_rest_waits(first, second):
    assert list(first.articles) == [f"/{hour}" for hour in range(20, 20 - BUDGET, -1)]
    assert first.report.refused == {"over the source's budget": 2}
    assert list(second.articles) == ["/2", "/1"]


@site(
    {"/": links("/1"), "/4": page(), "/5": page()}
    | {"/1": links("/2"), "/2": links("/3"), "/3": links("/4", "/deep"), "/deep": links("/5")},
    "/",
)
def test_links_are_followed_four_deep(first):
    assert list(first.articles) == ["/4"]
    assert "/5" not in first.paths


@site({"/": links("/weather", "/login", "/a.pdf", "/2026/06/02/the-new-dam-opens")}, "/")
def test_the_likeliest_article_is_fetched_first(first):
    assert first.paths == ["/", "/2026/06/02/the-new-dam-opens", "/weather", *USUAL_PLACES]


@site({"/": links(*(f"/{n}" for n in range(99)))} | {f"/{n}": links("/") for n in range(99)}, "/")
def test_a_maze_of_index_pages_is_given_up(first):
    assert len(first.paths) == 1 + 30 + len(USUAL_PLACES)
    assert first.report.status.startswith("no articles found")


ARCHIVE = [f"/2019/03/{day:02}/the-old-dam-closes" for day in range(1, 20)]


@site({"/": links(*ARCHIVE, "/dam"), "/dam": page()} | dict.fromkeys(ARCHIVE, OLD_PAGE), "/")
def test_old_dates_in_addresses_are_believed_once_they_prove_true(first, second):
    assert first.paths == ["/", "/dam", *ARCHIVE[:3]]
    assert second.paths == ["/"]


@site(
    {"/world/": links("/sport/", "/world/dam"), "/world/dam": page(), "/sport/": links("/cup")}
    | {"/robots.txt": "Sitemap: /m", "/m": MAP},
    "/world/",
)
def test_a_section_is_not_left_for_the_whole_site(first):
    assert first.paths == ["/world/", "/world/dam"]


@site(
    {"/": links("/world"), "/world": tagged(links("/asia")), "/asia": links("/dam")}
    | {"/dam": page(), "/new": page("Lake fills")},
    "/",
    later={"/asia": links("/dam", "/new")},
)
def test_an_unchanged_index_page_still_leads_on(second):
    assert second.headers("/world")["If-None-Match"] == '"1"'
    assert list(second.articles) == ["/new"]


@site({"/feed": feed_of("/damm", "/dam"), "/damm": GERMAN, "/dam": page()})
def test_another_language_is_set_aside_and_counted(first, second):
    assert list(first.articles) == ["/dam"]
    assert first.report.refused == second.report.refused == {"in another language: de": 1}
    assert second.paths == ["/feed"]


@site(
    {
        "/feed": "<urlset xmlns:n='urn:n'><url><loc>/damm</loc><n:news><n:publication>"
        "<n:language>de</n:language></n:publication></n:news></url></urlset>"
    }
)
def test_a_news_sitemap_spares_the_request_for_another_language(first):
    assert first.paths == ["/feed"]
    assert first.report.status == "no articles found (in another language: de)"


@pytest.mark.parametrize(
    "instant",
    [
        case(name, {"/feed": feed_of("/a", date=listed), "/a": page(published=stated)}, instant)
        for name, listed, stated, instant in [
            ("the page's", TODAY, "2026-06-02T09:00:00Z", datetime(2026, 6, 2, 9, tzinfo=UTC)),
            ("feed in 2041", "2041-01-01", TODAY, datetime(2026, 6, 2, 10, tzinfo=UTC)),
            ("page in 2041", TODAY, "2041-01-01T10:00:00Z", datetime(2026, 6, 2, 10, tzinfo=UTC)),
            ("a bare day", TODAY, "2026-06-02", datetime(2026, 6, 2, 10, tzinfo=UTC)),
            ("neither", "Invalid Date", "2041-01-01T10:00:00Z", None),
        ]
    ],
)
def test_the_time_is_the_best_that_can_be_true(instant, first):
    assert first.articles["/a"].published == instant


SHELL = "<html><body><script>location = next()</script>"
CREDIT = '<source url="https://herald.example/">Herald</source>'
SUMMARY = f"<description>{PARAGRAPHS[0]}</description>"


@site({"/feed": feed_of("/out", more=CREDIT + SUMMARY), "/out": SHELL})
def test_a_wrapper_that_answers_with_a_script_is_skipped_and_named(first):
    assert first.articles == {}
    assert "aggregator" in first.report.status
    assert "publishers themselves" in first.report.advice


@site(
    {
        "/feed": (
            200,
            {"Content-Type": "text/xml; charset=koi8-r"},
            feed_of("/a", title="Плотина", more=SUMMARY).encode("koi8-r"),
        ),
        "/a": (500, {}, ""),
    }
)
def test_a_charset_named_only_in_the_header_is_used(first):
    assert first.articles["/a"].title == "Плотина"


@pytest.mark.parametrize(
    "title",
    [
        case(
            name,
            {
                "/feed": feed_of("/a"),
                "/a": (
                    200,
                    {"Content-Type": "text/html"},
                    page("Mayor’s café", head=head).encode(name),
                ),
            },
            "Mayor’s café",
        )
        for name, head in [("utf-8", ""), ("cp1252", '<meta charset="windows-1252">')]
    ],
)
def test_a_page_needs_no_charset_in_its_header(title, first):
    assert first.articles["/a"].title == title


@site({"/feed": index("/1", "/2", "/3"), "/1": OLD_MAP, "/2": MAP, "/3": OLD_MAP, "/dam": page()})
def test_a_few_numbered_sitemaps_are_all_read(first):
    assert list(first.articles) == ["/dam"]


@site(
    {"/": links(head=DECLARED("f")), "/f": feed_of("/lake"), "/lake": page("Lake fills")}
    | {"/robots.txt": "Sitemap: /all.xml\nSitemap: /news.xml", "/dam": page()}
    | {"/news.xml": sitemap("/undated", ("/dam", TODAY))},
    "/",
)
def test_a_news_sitemap_fills_up_a_short_feed(first):
    assert first.paths == ["/", "/f", "/news.xml", "/dam", "/lake"]


@site({"/": links("/about", "/shop"), "/about": "<p>About us", "/shop": links("/")}, "/")
def test_a_site_that_has_no_news_is_said_to_have_none(first):
    assert first.report.status == "no articles found (no link led to one)"


@pytest.mark.parametrize(
    "feeds",
    [
        case(name, {"/science/": links(head=DECLARED("/all") + tag)}, feeds, entrance="/science/")
        for name, tag, feeds in [
            ("by address", DECLARED("/rss/science.xml"), ["/rss/science.xml"]),
            ("by title", DECLARED("/7").replace(">", ' title="Post: Science">'), ["/7"]),
            ("none of its own", DECLARED("/7"), ["/all", "/7"]),
        ]
    ],
)
def test_a_section_prefers_its_own_feed_to_the_whole_sites(feeds, first):
    assert first.paths == ["/science/", *feeds]
