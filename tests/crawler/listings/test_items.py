"""Bases, pictures, languages and names, as feeds and lists really write them."""

import pytest

from crawler import Picture, read_feed
from tests.crawler.samples import item, rss

URL = "https://post.example/feeds/all"
MEDIA = 'xmlns:m="http://search.yahoo.com/mrss/"'


@pytest.mark.parametrize(("base", "folder"), [("", "feeds"), ('xml:base="/news/"', "news")])
def test_each_entry_starts_from_the_feeds_base(base, folder):
    entries = (
        '<entry xml:base="https://cdn.example/x/"><link href="a"/></entry>'
        '<entry><link xml:base="old/" href="b"/></entry><entry><link href="c"/></entry>'
    )
    feed = f'<feed xmlns="http://www.w3.org/2005/Atom" {base}>{entries}</feed>'
    on_site = (f"https://post.example/{folder}/{path}" for path in ("old/b", "c"))
    assert [e.url for e in read_feed(feed.encode(), URL)] == ["https://cdn.example/x/a", *on_site]


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        (
            f'<m:content {MEDIA} url="/p" medium="image"><m:description>The café.</m:description>'
            "<m:credit>Lens</m:credit></m:content>",
            ("The café.", "Lens"),
        ),
        (
            f'<m:group {MEDIA}><m:content url="/s.jpg" width="90"/><m:description>The dam.'
            '</m:description><m:content url="/p" type="image/png" width="900"/></m:group>',
            ("The dam.", None),
        ),
        ('<enclosure url="/a.mp3" type="audio/mpeg"/><media:thumbnail url="/p"/>', (None, None)),
    ],
)
def test_an_entry_has_its_feeds_picture(markup, words):
    with_it, without = read_feed(rss(item("/a", more=markup), item("/b")).encode(), URL)
    assert with_it.picture == Picture("https://post.example/p", *words)
    assert (with_it.html, without.picture) == ("", None)


@pytest.mark.parametrize(
    ("tag", "code"), [("eng", "en"), ("GER", "de"), ("zh-cn", "zh"), ("nob", "no"), ("xyz", None)]
)
def test_a_news_sitemap_may_name_its_language_in_three_letters(tag, code):
    news = f"<news><publication><language>{tag}</language></publication></news>"
    [entry] = read_feed(f"<urlset><url><loc>/a</loc>{news}</url></urlset>".encode(), URL)
    assert entry.language == code


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ('"The "Dam" Post"', 'The "Dam" Post'),
        ('""Dam" and "Weir""', '"Dam" and "Weir"'),
        ("'The Miller's Post'", "The Miller's Post"),
    ],
)
def test_bare_quotation_marks_in_opml_keep_the_name_whole(written, name):
    outline = f'<outline description="" text={written} xmlUrl="{URL}"/>'
    [entry] = read_feed(f"<opml><body>{outline}</body></opml>".encode(), URL)
    assert (entry.title, entry.url) == (name, URL)
