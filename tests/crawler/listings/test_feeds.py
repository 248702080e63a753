import csv
import gzip
import json
import tracemalloc
from contextlib import suppress
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler import FeedError, read_feed
from crawler.listings import formats
from crawler.listings.formats import open_listing
from crawler.listings.recency import select
from crawler.listings.sitemaps import sitemap_entries
from crawler.records import CrawlSettings
from tests.crawler.samples import item, rss, sitemap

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
        "<entry><id>https://post.example/ids/1</id></entry></feed>"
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


@pytest.mark.parametrize(
    ("declaration", "charset"),
    [
        ("", "utf-8"),
        ("", "utf-8-sig"),
        ('<?xml version="1.0" encoding="windows-1252"?>', "cp1252"),
        ('<?xml version="1.0" encoding="UTF-16"?>', "utf-16"),
        ('\n\n<?xml version="1.0" encoding="windows-1252"?>', "cp1252"),
        ('<br /><b>Warning</b>: line 7<br />\n<?xml version="1.0"?>', "utf-8"),
    ],
)
def test_the_charset_may_be_named_in_the_file_or_nowhere(declaration, charset):
    [entry] = read_feed((declaration + rss(item("/a", "Mayor’s café"))).encode(charset), URL)
    assert entry.title == "Mayor’s café"


@pytest.mark.parametrize("flaw", ["\x08", "&nbsp;", "<br>"])
def test_one_flaw_changes_no_other_entry(flaw):
    def feed(last):
        titles = ["Mayor&amp;#8217;s plan", "AT&amp;T: 1 &lt; 2", "<![CDATA[Q&A café]]>", last]
        return rss(*(item(f"/{n}?a=1&amp;section=2", title) for n, title in enumerate(titles)))

    assert entries(feed(f"Dam{flaw} opens")) == entries(feed("Dam opens"))


def test_a_feed_that_is_cut_short_gives_what_it_has():
    assert len(entries(rss(item("/a"), item("/b")).removesuffix("</channel></rss>"))) == 2


def test_a_pictures_title_is_not_the_headline():
    media = '<media:title xmlns:media="http://search.yahoo.com/mrss/">Photo 3</media:title>'
    for feed in (item("/a", more=media), item("/a").replace("<title>", media + "<title>")):
        assert [entry.title for entry in entries(rss(feed))] == ["Dam opens"]


@pytest.mark.parametrize(
    ("guid", "urls"),
    [
        ("<guid>https://post.example/a</guid>", ["https://post.example/a"]),
        ('<guid isPermaLink="false">https://post.example/?p=1</guid>', []),
        ("<guid>4711</guid>", []),
    ],
)
def test_only_a_permalink_is_an_address(guid, urls):
    assert [entry.url for entry in entries(rss(f"<item>{guid}</item>"))] == urls


def test_rdf_and_json_feed():
    rdf = (
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
        'xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"><item>'
        "<title>Dam</title><link>/a</link><dc:date>2026-06-02T07:00:00Z</dc:date></item></rdf:RDF>"
    )
    fields = {"url": "/a", "title": "Dam", "date_published": "2026-06-02T09:00:00+02:00"}
    for text in (rdf, json.dumps({"items": [None, {"url": 7}, fields]})):
        [entry] = entries(text)
        assert (entry.url, entry.title) == ("https://post.example/a", "Dam")
        assert entry.published == datetime.fromisoformat("2026-06-02T07:00Z")


@pytest.mark.parametrize(
    "data",
    [
        b"<urlset><url><loc>/a?x=1&section=2</loc></url></urlset>",
        b"<urlset><url><loc><![CDATA[/a?x=1&section=2]]></loc></url></urlset>",
        b"<!-- a --><urlset><url><loc>\n/a?x=1<!-- b -->&amp;section=2\n</loc></url></urlset>",
        b"<urlset xmlns:i='urn:i'><url><i:image><i:loc>/p.jpg</i:loc></i:image>"
        b"<loc>/a?x=1&#38;section=2</loc></url></urlset>",
        "<urlset><url><loc>/a?x=1&amp;section=2</loc></url></urlset>".encode("utf-16"),
        b"https://post.example/a?x=1&section=2\r\n\r\n",
        b"User-agent: *\nSITEMAP: /a?x=1&section=2",
    ],
)
def test_any_way_to_write_a_sitemap(data):
    assert [entry.url for entry in read_feed(data, URL)] == ["https://post.example/a?x=1&section=2"]


@given(st.integers(16, 200))
def test_a_sitemap_gives_the_same_wherever_it_is_cut_into_pieces(size):
    addresses = [f"https://post.example/café?a={number}&b=1" for number in range(9)]
    data = sitemap(*(address.replace("&", "&amp;") for address in addresses)).encode()
    pieces = (data[start : start + size] for start in range(0, len(data), size))
    assert [entry.url for entry in sitemap_entries(formats._mended(pieces), URL)] == addresses


def test_a_huge_sitemap_is_streamed_and_only_its_newest_are_kept():
    now = datetime.fromisoformat("2026-06-02T22:00Z")
    times = [now - timedelta(minutes=number) for number in reversed(range(6000))]
    padded = ((f"/{n}{' ' * 2000}", time.isoformat()) for n, time in enumerate(times))
    data = gzip.compress(sitemap(*padded).encode(), 1)
    tracemalloc.start()
    selection = select(open_listing(data, URL)[1], CrawlSettings(now - timedelta(2), now, now))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [entry.published for entry in selection.entries] == times[:-2001:-1]
    assert peak < 6 * 2**20  # Half of the unpacked file.


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<rss>" + b"<a>" * 999, "nests more than 256"),
        (lambda: b"<urlset>" + b"<a>" * 999, "nests more than 256"),
        (lambda: b'{"items":' + b"[" * 99_999, "nests too deeply"),
        (lambda: b"<rss><" + b"<a/>" * 500_000, "400,000 tags"),
        (lambda: b"<rss>" + b" " * 11 * 2**20, "larger than 10 MiB"),
        (lambda: b"<urlset>" + b"<a/>" * 200_000, "tags in one entry"),
        (
            lambda: gzip.compress(b"<urlset>") + gzip.compress(b"<url/>".ljust(2**20)) * 51,
            "larger than 50 MiB",
        ),
        (
            lambda: b'<!DOCTYPE rss [<!ENTITY a "%s">]><rss>%s' % (b"a" * 9999, b"&a;" * 9999),
            "entities",
        ),
    ],
)
def test_a_file_past_a_limit_is_refused(make, cause):
    with pytest.raises(FeedError, match=cause):
        read_feed(make(), URL)


def test_an_entity_reads_no_file(tmp_path):
    (tmp_path / "note").write_text("private")
    doctype = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{(tmp_path / "note").as_uri()}">]>'
    for text in (rss(item("/a", "&x;")), sitemap("/a&x;")):
        [entry] = entries(doctype + text)
        assert "private" not in repr(entry)


@given(st.integers(0, 400), st.integers(0, 30), st.binary(max_size=4))
def test_a_damaged_file_gives_web_addresses_or_a_feed_error(start, length, rubbish):
    for text in (rss(item("/a"), item("/b")), sitemap(("/a", "2026-06-02"), "/b")):
        data = text.encode()
        with suppress(FeedError):
            found = read_feed(data[:start] + rubbish + data[start + length :], URL)
            assert all(entry.url.startswith("http") for entry in found)


def test_real_files(shared_data):
    folder = shared_data / "feeds"
    for row in csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"):
        found = read_feed((folder / row["file"]).read_bytes(), row["read_as"])
        assert len(found) == int(row["entries"]), row["file"]
        for entry in found[:1]:
            time = datetime.fromisoformat(row["first_time"]) if row["first_time"] else None
            assert entry.published == time, row["file"]
            # FeedBurner's wrapper gives way to the article's own address.
            assert entry.url == row["first_url"] or "/~r/" in row["first_url"]
