"""Web addresses: their clean form, their identity and their publisher."""

import ipaddress
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urljoin, urlsplit, urlunsplit

from w3lib.url import canonicalize_url

DEFAULT_PORTS = {"http": 80, "https": 443}
MAX_LENGTH = 4096
TRACKING = re.compile(
    r"(utm|at|ns|pk|mtm|mc|itm|hsa)_\w+|wt[._]\w+|(fb|g|d|ms|y|tw)clid|[gw]braid|igshid|_ga|_gl"
    r"|_hsenc|_hsmi|mkt_tok|cmp|cmpid|ocid|ncid|icid|ito|smid|smtyp|xtor|ftag|maca|traffic_source"
    r"|ref_src|guccounter|rss=(1|true|yes)|sr_share|s_cid|xtref|_?ga_\w+|taid|taboola_\w+"
    r"|(ref|src|source|from|mod|partner|emc)=(rss|feed|atom).*",
    re.IGNORECASE,
)
AMP_OR_INDEX = re.compile(r"^/amp(?=/.)|(?<=.)([/.]amp|/index\.html?)$|\.amp(?=\.html$)")
UNPRINTABLE = re.compile(r"[\x00-\x20\x7f-\x9f]")


def clean_url(url: str) -> str:
    """Drop tracking parameters and the fragment. Raises ValueError unless `url` is http(s)."""
    if len(url) > MAX_LENGTH:
        raise ValueError(f"the address is longer than {MAX_LENGTH} characters")
    parts = urlsplit(url.strip())
    if (
        parts.scheme not in DEFAULT_PORTS
        or not parts.hostname
        or re.search(r"[\s\\]", parts.netloc)
    ):
        raise ValueError(f"{url!r} is not an http or https address")
    query = "&".join(
        pair
        for pair in parts.query.split("&")
        if pair and not (TRACKING.fullmatch(pair.partition("=")[0]) or TRACKING.fullmatch(pair))
    )
    cleaned = urlunsplit((parts.scheme, site_of(url), parts.path or "/", query, ""))
    return UNPRINTABLE.sub(lambda found: "%" + found[0].encode().hex("%").upper(), cleaned)


def site_of(url: str) -> str:
    """The host, and its port unless that is the scheme's own."""
    parts = urlsplit(url.strip())
    host = parts.hostname or ""
    host = f"[{host}]" if ":" in host else host
    return host if parts.port in (None, DEFAULT_PORTS.get(parts.scheme)) else f"{host}:{parts.port}"


def resolve(base: str, link: str | None) -> str | None:
    """The absolute address of a link, or None if it does not lead to the web."""
    if not link or not link.strip():
        return None
    try:
        # As in a browser, a backslash before the query is a slash.
        path, mark, query = link.strip().partition("?")
        url = urljoin(base, path.replace("\\", "/") + mark + query)
        clean_url(url)
    except ValueError:
        return None
    return url


@lru_cache(maxsize=256)
def url_key(url: str) -> str:
    """What a page's addresses share, across http and https, www, AMP and parameter order."""
    parts = urlsplit(canonicalize_url(clean_url(url)))
    host = re.sub(r"^(www|m|amp)\.(?=.+\.)", "", parts.netloc)
    path = AMP_OR_INDEX.sub("", parts.path.rstrip("/"))
    query = "&".join(
        pair
        for pair in parts.query.split("&")
        if not re.fullmatch(r"amp=(1|true)?|outputType=amp", pair)
    )
    return f"{host}{path}?{query}" if query else host + path


def plainer(url: str, other: str) -> str:
    """Of one page's two addresses, the one to show: not an AMP or mobile copy, and https."""
    is_copy = re.compile(r"//m\.|\bamp\b").search
    return min(other, url, key=lambda each: (bool(is_copy(each)), not each.startswith("https")))


def publisher_of(url: str) -> str:
    """The registered domain; for an IP address or localhost, the host and port."""
    return _registered_domain((urlsplit(url).hostname or "").rstrip(".")) or site_of(url)


@lru_cache(maxsize=4096)
def _registered_domain(host: str) -> str | None:
    if is_ip_address(host) or "." not in host or host.endswith(".localhost"):
        return None
    return _suffixes()(host).top_domain_under_public_suffix or ".".join(host.split(".")[-2:])


def is_ip_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


@cache
def _suffixes() -> Callable[[str], Any]:
    from tldextract import TLDExtract

    # With no list addresses it uses the bundled list, and downloads nothing.
    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)
