import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler.addresses import clean_url, plainer, publisher_of, resolve, url_key

URL = "https://post.example/dam"


def test_one_page_has_one_key():
    forms = (URL, f"{URL}?utm_source=rss#top", "http://WWW.post.example:80/dam/", f"{URL}/amp")
    assert len(set(map(url_key, forms))) == 1
    assert url_key(f"{URL}?id=7") != url_key(f"{URL}?id=8")


@given(st.text("ab/?&=#% é\n"))
def test_a_clean_address_stays_as_it_is(rest):
    assert clean_url(cleaned := clean_url(URL + rest)) == cleaned


@pytest.mark.parametrize("url", ["javascript:alert(1)", "/dam", "http://", "http://a:b/"])
def test_only_web_addresses_are_clean(url):
    with pytest.raises(ValueError):
        clean_url(url)


def test_publishers():
    assert publisher_of("https://news.post.co.uk/a") == "post.co.uk"
    assert publisher_of("http://127.0.0.1:8001/a") == "127.0.0.1:8001"


def test_amp_copies_share_a_key_and_the_plain_address_is_shown():
    page = "https://post.example/news/dam.html"
    copies = ["amp.post.example/news/dam.html", "post.example/amp/news/dam.html"]
    for copy in [*copies, "post.example/news/dam.amp.html", "post.example/news/dam.html?amp=1"]:
        assert url_key(f"https://{copy}") == url_key(page)
        assert plainer(f"https://{copy}", page) == plainer(page, f"https://{copy}") == page
    assert plainer(page.replace("https", "http"), page) == page


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("../dam", "https://post.example/dam"),
        ("//herald.example/a", "https://herald.example/a"),
        (" /d\nam ", "https://post.example/dam"),
        ("\\world\\dam?a\\b", "https://post.example/world/dam?a\\b"),
        ("file:///a", None),
        ("http://[", None),
    ],
)
def test_links_resolve_as_in_a_browser(link, address):
    assert resolve("https://post.example/news/", link) == address
