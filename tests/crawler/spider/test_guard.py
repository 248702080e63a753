"""The guard alone, with an injected resolver. Nothing here connects."""

import asyncio
import threading

import pytest

from crawler.spider.failures import FetchError, OutOfBoundsError
from crawler.spider.guard import Guard, look_up
from crawler.spider.news import SCRAPY_SETTINGS

SOURCE, ELSEWHERE = "https://post.example/feed", "https://herald.example/dam"
PUBLIC, PROXY = "93.184.216.34", "http://127.0.0.1:3128"
PRIVATE = (
    "10.0.0.7 127.0.0.1 169.254.1.1 192.168.0.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 :: fe80::1 "
    "fd00::1 fec0::1 ::ffff:10.0.0.7 64:ff9b::10.0.0.7 2002:a00:7:: ::10.0.0.7"
)


def admit(url, addresses, **options):
    async def resolver(host):
        if not addresses:
            raise OSError
        return addresses

    return asyncio.run(Guard(resolver=resolver, **options).admit(url, SOURCE))


@pytest.mark.parametrize("address", PRIVATE.split())
@pytest.mark.parametrize("proxies", [{}, {"https": PROXY}], ids=["direct", "proxied"])
def test_only_the_source_itself_may_be_private(address, proxies):
    assert admit("https://POST.example:443/dam", [address], proxies=proxies) in (
        None,
        *proxies.values(),
    )
    literal = f"https://[{address}]/" if ":" in address else f"https://{address}/"
    for url in (ELSEWHERE, "https://post.example:8443/", "http://post.example/", literal):
        with pytest.raises(OutOfBoundsError, match="private"):
            admit(url, [PUBLIC, address], proxies=proxies)


@pytest.mark.parametrize(
    ("proxies", "proxy"),
    [
        ({}, None),
        ({"https": PROXY}, PROXY),
        ({"all": "127.0.0.1:3128"}, PROXY),
        ({"http": PROXY}, None),
        ({"https": PROXY, "no": "a.example, .herald.example"}, None),
    ],
)
def test_a_public_host_goes_by_the_proxy_variables(proxies, proxy):
    assert admit(ELSEWHERE, [PUBLIC, "2606:2800:220:1::1"], proxies=proxies) == proxy


@pytest.mark.parametrize("host", ["wiki", "wiki.corp", "a.internal.", "0x7f.1", "a.localhost"])
def test_a_private_name_that_only_the_proxy_knows_is_refused(host):
    assert admit(ELSEWHERE, [], proxies={"https": PROXY}) == PROXY
    with pytest.raises(FetchError, match="not found"):
        admit(f"https://{host}/", [], proxies={"https": PROXY})


def test_a_proxy_of_another_kind_is_not_passed_by():
    with pytest.raises(FetchError, match="proxy cannot be used"):
        admit(ELSEWHERE, [PUBLIC], proxies={"all": "socks5://127.0.0.1:1080"})


def test_a_host_that_is_not_allowed_is_not_looked_up():
    with pytest.raises(OutOfBoundsError, match="allowed_hosts"):
        asyncio.run(Guard(["127.0.0.1"], resolver=pytest.fail).admit(SOURCE, SOURCE))


@pytest.mark.parametrize("scheme", ["file", "data", "ftp", "s3"])
def test_other_schemes_are_refused_and_have_no_handler(scheme):
    from scrapy.settings import Settings

    with pytest.raises(OutOfBoundsError, match="not an http"):
        admit(f"{scheme}://post.example/a", [PUBLIC])
    assert Settings(SCRAPY_SETTINGS).getwithbase("DOWNLOAD_HANDLERS").get(scheme) is None


def test_the_list_of_public_suffixes_is_never_downloaded(monkeypatch):
    from crawler import addresses

    monkeypatch.setattr("requests.Session.get", lambda *_, **__: pytest.fail("a download"))
    addresses._suffixes.cache_clear()
    assert addresses.publisher_of("https://news.post.co.uk/") == "post.co.uk"


def test_a_name_that_is_not_found_is_not_waited_for_again_and_again():
    asked = []

    async def resolver(host):
        asked.append(host)
        raise TimeoutError

    guard = Guard(resolver=resolver)
    for _ in range(9):
        with pytest.raises(FetchError, match="not found"):
            asyncio.run(guard.admit(ELSEWHERE, SOURCE))
    assert asked == ["herald.example"] * 2


def test_look_ups_that_hang_hold_up_no_other(monkeypatch):
    all_begun = threading.Barrier(64, timeout=60)

    def getaddrinfo(*_, **__):
        all_begun.wait()
        return [(None, (PUBLIC, 0))]

    async def look_up_all():
        return await asyncio.gather(*(look_up(f"{n}.example") for n in range(all_begun.parties)))

    monkeypatch.setattr("socket.getaddrinfo", getaddrinfo)
    assert asyncio.run(look_up_all()) == [[PUBLIC]] * all_begun.parties


@pytest.mark.parametrize("fake", ["198.18.0.7", "240.0.0.7", "fc00::7"])
def test_a_proxy_that_makes_up_addresses_is_used(fake):
    proxies, literal = {"https": PROXY}, f"[{fake}]" if ":" in fake else fake
    assert (
        admit(SOURCE, [fake], proxies=proxies) == admit(ELSEWHERE, [fake], proxies=proxies) == PROXY
    )
    for url, addresses, options in [
        (ELSEWHERE, [fake], {}),
        (ELSEWHERE, [fake], proxies | {"no": "herald.example"}),
        (ELSEWHERE, [fake, "10.0.0.7"], proxies),
        ("https://wiki.corp/", [fake], proxies),
        (f"https://{literal}/", [fake], proxies),
    ]:
        with pytest.raises(OutOfBoundsError, match="private"):
            admit(url, addresses, proxies=options)


def test_a_source_at_a_private_address_passes_the_proxy_by_only_if_told_to():
    assert admit(SOURCE, ["10.0.0.7"], proxies={"https": PROXY}) == PROXY
    assert admit(SOURCE, ["10.0.0.7"], proxies={"https": PROXY, "no": "post.example"}) is None
    assert admit(SOURCE, ["127.0.0.1"], proxies={"https": PROXY}) is None
