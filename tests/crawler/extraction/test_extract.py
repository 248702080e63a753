from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler import extract
from tests.crawler.samples import PARAGRAPHS, page

URL = "https://post.example/news/dam"


@pytest.mark.parametrize(
    "inside",
    [
        "",
        '<div class="ad-slot"><p>Advertisement</p><img src="/shoes.jpg"></div>',
        '<div class="newsletter"><p>Get the best of the valley in your inbox each day.</p></div>',
        '<details class="comments"><p>I never believed that they would finish it.</p></details>',
        '<a href="/other"><img src="/other.jpg"></a><img src="/t.gif" width="1" height="1">',
        '<script type="application/ld+json">{"@type": </script>',
        '<script type="application/ld+json">{"@type": "Article", "headline": {"a": 1}}</script>',
    ],
)
def test_only_the_article_is_kept(inside):
    found = extract(page(inside=inside), URL)
    assert found.is_article
    assert (found.article.title, found.article.source) == ("Dam opens", "post.example")
    assert found.article.published == datetime.fromisoformat("2026-06-02T07:00Z")
    assert found.article.text.splitlines() == PARAGRAPHS
    assert found.article.pictures == ()


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252"])
def test_the_charset_may_be_named_in_the_page_alone(encoding):
    html = page("Mayor’s café", head=f'<meta charset="{encoding}">').encode(encoding)
    assert extract(html, URL).article.title == "Mayor’s café"


@pytest.mark.parametrize(
    ("url", "canonical", "address"),
    [
        (f"{URL}/amp?utm_source=rss", URL, URL),
        (URL, "https://post.example/", URL),
        (URL, "https://dev.post.example/news/dam", URL),
        ("", URL, URL),
    ],
)
def test_only_a_believable_canonical_link_counts(url, canonical, address):
    html = page(head=f'<link rel="canonical" href="{canonical}">')
    assert extract(html, url).article.url == address


PIECES = [
    "<figure>",
    "</figure>",
    "<img src='//['>",
    "<img srcset='a 1.x,,'>",
    "<h1>",
    "\x1b",
    "<p>",
]


@given(st.lists(st.sampled_from([*PIECES, "<figcaption>", "&#27;", "words"])))
def test_broken_markup_costs_no_article(pieces):
    article = extract(page(after="".join(pieces)), URL).article
    assert PARAGRAPHS[1] in article.text
    assert "\x1b" not in article.text


def moved_box(n):
    """A hidden box, and a script that moves the one before it into its depths."""
    slot = f'{"<div>" * 200}<div id="slot{n}"></div>{"</div>" * 200}'
    script = f'<script>move("box{n - 1}", "slot{n}")</script>'
    return f'<div hidden id="box{n}"><p>{PARAGRAPHS[0]}</p>{slot}</div>{script}'


@pytest.mark.parametrize(
    ("inside", "refusal"),
    [
        ("<div>" * 5000, "elements are nested more than 255 deep"),
        ("".join(map(moved_box, range(12))), "elements are nested more than 255 deep"),
        ('<img src="/a.jpg">' * 100_000, "page has more than 50,000 elements"),
        ("<b>" * 300_000, "page has more than 50,000 elements"),
        (f"<p title='>' {'a=1 ' * 251}>", "an element has more than 250 attributes"),
        (" " * 11 * 2**20, "page too large"),
    ],
    ids=range(6),
)
def test_a_page_past_a_limit_is_refused_by_name(inside, refusal):
    assert extract(page(inside=inside), URL).refusal == refusal


@pytest.mark.parametrize(
    "after",
    [
        "<div>" * 5000,
        f"<script>if (a<b) {'go() ' * 1000}</script><!-- <p {'a ' * 1000}> -->",
        f'<img src="data:,{"A" * 10**6}" class="{"aB-" * 10**5}">',
        f'<script type="application/ld+json">{"[" * 100_000}</script>',
        '<p title="never closed',
    ],
    ids=range(5),
)
def test_excess_outside_the_article_costs_nothing(after):
    assert extract(page(after=after), URL).article.text.splitlines() == PARAGRAPHS


@pytest.mark.parametrize(
    "markup",
    [
        f'<script type="application/ld+json">{{"@type": "Article", "{key}": {value}}}</script>'
        for key in ("image", "datePublished", "publisher", "articleSection", "articleBody")
        for value in ("null", "7", "[[]]", '{"@id": [], "url": {}, "name": 1}', '"\\ud800"')
    ],
    ids=range(25),
)
def test_metadata_of_the_wrong_shape_costs_no_article(markup):
    found = extract(page(head=markup), URL)
    assert (found.is_article, found.article.title) == (True, "Dam opens")
