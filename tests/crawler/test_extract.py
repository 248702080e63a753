from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler import Picture, extract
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


@pytest.mark.parametrize(
    "markup",
    [
        '<figure><img src="/d,1.jpg"><figcaption>The dam. '
        "<span>Photo: Lens</span></figcaption></figure>",
        '<figure><img src="data:," data-src="/d,1.jpg">'
        "<figcaption>The dam. © Lens</figcaption></figure>",
        '<div><img srcset="/s,1.jpg 400w, /d,1.jpg 1200w, /x.jpg 3000w">'
        '<p class="caption">The dam.</p><p class="credit">Lens</p></div>',
        '<div class="photo"><img src="/d,1.jpg"><p>The dam. (Photo: Lens)</p></div>',
        '<table><tr><td><img src="/d,1.jpg"><tr><td class="cutline">The dam. Credit: Lens</table>',
    ],
)
def test_caption_and_credit_are_apart_and_out_of_the_text(markup):
    article = extract(page(inside=markup), URL).article
    credit = "© Lens" if "©" in markup else "Lens"
    assert article.pictures == (Picture("https://post.example/d,1.jpg", "The dam.", credit),)
    assert article.text.splitlines() == PARAGRAPHS


def test_a_logo_offered_for_sharing_is_no_picture():
    head = '<meta property="og:image" content="/site-logo.png">'
    assert extract(page(head=head), URL).article.pictures == ()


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


TEASERS = "".join(
    f'<h2><a href="/{n}">Dam {n}</a></h2><p>{n} {PARAGRAPHS[0]}</p>' for n in range(20)
)


@pytest.mark.parametrize(
    ("html", "url", "refusal"),
    [
        (page(), "", "the page does not name its own address"),
        (page(published=""), "https://post.example/about/accessibility", "standing page"),
        (f"<h1>World</h1>{TEASERS}", "https://post.example/world", "index page"),
        ("<p>We use cookies to improve this site.</p>", URL, "consent or subscription wall"),
        ("<script>boot()</script>", URL, "too little text"),
        ("", URL, "too little text"),
    ],
    ids=range(6),
)
def test_refusals(html, url, refusal):
    found = extract(html, url)
    assert (found.is_article, found.refusal) == (False, refusal)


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


def test_a_plain_page_of_short_paragraphs_is_an_article():
    text = "".join(f"<p>Gate {n} of the dam above Velmora closed on Tuesday.</p>" for n in range(9))
    assert extract(f"<h1>Dam opens</h1>{text}", "https://post.example/story/7").is_article
