import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler import clean_url, publisher_of, url_key
from crawler.spider.failures import OutOfBoundsError
from crawler.spider.guard import Guard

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


@pytest.mark.parametrize("address", ["10.0.0.7", "127.0.0.1", "169.254.1.1", "::ffff:10.0.0.7"])
def test_only_the_source_itself_may_be_private(address):
    async def resolver(host):
        return [address]

    guard = Guard(resolver=resolver)
    assert asyncio.run(guard.admit(URL, "https://post.example/feed")) == address
    with pytest.raises(OutOfBoundsError, match="private"):
        asyncio.run(guard.admit(URL, "https://post.example:8443/feed"))


def test_a_host_that_is_not_allowed_is_not_looked_up():
    guard = Guard(["127.0.0.1"], resolver=pytest.fail)
    with pytest.raises(OutOfBoundsError, match="allowed_hosts"):
        asyncio.run(guard.admit(URL, URL))
