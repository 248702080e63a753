import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.runtime import Config, Keys, hosts_only, masked

KEY = "4f9a2c71be05"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Post (https://me:p@ss@a.example:81/k?t=1): ok", "Post (https://a.example:81/): ok"),
        ("moved to https://a.example/@me/k.", "moved to https://a.example/."),
        ("http://[::1]:81/k(1)x", "http://[::1]:81/"),
        ("https://me:pa/ss@a.example/", "https://me/"),
    ],
)
def test_an_address_is_cut_to_its_host(text, shown):
    assert hosts_only(text) == shown


@given(st.text(st.characters(min_codepoint=32, max_codepoint=255)))
def test_nothing_is_left_of_any_path(path):
    [source] = Config(sources=[{"name": "Post", "url": f"https://a.example/{path}k"}]).sources
    assert hosts_only(source.url) == "https://a.example/"


@pytest.mark.parametrize(
    ("source", "link", "public"),
    [
        ("/rss?t=sesame", "/a?t=sesame&p=2", "/a?p=2"),
        (f"/rss?id={KEY}", f"/a?next=%2Fb%3Fk%3D{KEY}", "/a"),
        (f"/rss?token={KEY}", "/a?token=77aa88bb99cc", "/a"),
        (f"/rss?{KEY}", f"/a?{KEY}", "/a"),
        (f"/{KEY}.xml", f"/members/{KEY}/a", "/members/a"),
        ("/839201746655102938/rss", "/a?k=839201746655102938", "/a"),
        ("/qzkxwvhtrplmnbgd/rss", "/a/qzkxwvhtrplmnbgd", "/a"),
        ("/opensesame/rss", "/a?s=1&k=opensesame", "/a?s=1"),
        ("/x7Kp2mQ9/rss", "/a?s=x7Kp2mQ9", "/a"),
        ("/rss?id=58203917465528", "/a?id=58203917465528", "/a"),
        ("/rss?key=opensesame", "/a?access=opensesame", "/a"),
        ("/rss?auth=Wk3v%2FTmFyQk8x1w", "/a/Wk3v/TmFyQk8x1w", "/a"),
        ("/wirtschaftspolitik/rss", "/wirtschaftspolitik/a", "/wirtschaftspolitik/a"),
        ("/business/rss", "/a?section=business", "/a?section=business"),
        ("/?option=com_news&id=5", "/?option=com_news&id=5", "/?option=com_news&id=5"),
        ("/rss?t=article", "/article?view=article", "/article?view=article"),
        ("/worldcup2026/rss", "/worldcup2026/a", "/worldcup2026/a"),
    ],
)
def test_a_link_loses_its_feeds_key_and_nothing_that_finds_the_page(source, link, public):
    host = "https://a.example"
    assert Keys([host + source]).from_address(host + link) == host + public


def test_a_key_is_taken_out_of_text_but_a_word_is_not():
    keys = Keys([f"https://a.example/rss?token={KEY}&site=news"])
    assert keys.from_text(f"Your news key is {KEY}") == "Your news key is …"


def test_a_masked_address_can_still_be_known():
    assert masked(f"https://me:pw@a.example/{KEY}/rss?q=dam") == "https://a.example/…/rss?q=dam"
