import csv
import gzip
from datetime import datetime

import pytest

from crawler import FeedError, read_feed
from tests.crawler.samples import item, rss

URL = "https://post.example/feed"


def entries(text):
    return read_feed(text.encode(), URL)


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("Dam\x08 opens", "Dam opens"),
        ("Mayor&amp;#8217;s café", "Mayor’s café"),
        ("<![CDATA[Mayor&#8217;s <b>plan</b> & more]]>", "Mayor’s plan & more"),
        ("Arts & Books", "Arts & Books"),
    ],
)
def test_titles_are_plain_text(written, title):
    assert [entry.title for entry in entries(rss(item("/a", written)))] == [title]


@pytest.mark.parametrize(
    ("written", "instant"),
    [
        ("Tue, 02 Jun 2026 09:00:00 EDT", "2026-06-02T13:00Z"),
        ("Tue, 02 Jun 2026 09:00:00 BST", "2026-06-02T08:00Z"),
        ("Tue, 02 Jun 2026 09:00:00 GMT+0200", "2026-06-02T07:00Z"),
        ("2026/6/29 15:07:41", "2026-06-29T15:07:41Z"),
        ("Tue, 02 Jun 2026 09:00:00 XYZ", None),
        ("June 2026", None),
        ("Invalid Date", None),
    ],
)
def test_a_date_is_true_or_absent(written, instant):
    [entry] = entries(rss(item("/a", date=written)))
    assert entry.published == (instant and datetime.fromisoformat(instant))


def test_an_entry_has_its_own_link_and_an_id_is_none():
    feed = (
        '<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://post.example/news/">'
        '<entry><link rel="replies" href="talk"/><link href="dam"/></entry>'
        "<entry><id>tag:post.example,2026:1</id></entry></feed>"
    )
    assert [entry.url for entry in entries(feed)] == ["https://post.example/news/dam"]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_news_sitemap_keeps_title_and_date(pack):
    sitemap = (
        b'<s:urlset xmlns:s="urn:s" xmlns:n="urn:n"><s:url><s:loc> /dam </s:loc><n:news><n:title>'
        b"Dam</n:title><n:publication_date>2026-06-02</n:publication_date></n:news></s:url></s:urlset>"
    )
    [entry] = read_feed(pack(sitemap), URL)
    assert (entry.url, entry.title, entry.published.day) == ("https://post.example/dam", "Dam", 2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"<html><p>Hi", "web page"), (b"{", "damaged"), (b"\x1f\x8bx", "gzip")],
)
def test_errors_name_the_cause(data, cause):
    with pytest.raises(FeedError, match=cause):
        read_feed(data, URL)


def test_real_feeds(shared_data):
    folder = shared_data / "feeds"
    for row in csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"):
        if row["kind"] not in ("opml", "robots"):
            found = read_feed((folder / row["file"]).read_bytes(), row["read_as"])
            first = datetime.fromisoformat(row["first_time"]) if row["first_time"] else None
            assert (len(found), found[0].published) == (int(row["entries"]), first), row["file"]
