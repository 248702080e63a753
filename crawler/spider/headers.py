"""Reads a response's headers."""

from lxml.html import HtmlElement
from scrapy.http import Response

from crawler.robots import directives


def header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1").strip()


def robot_rules(response: Response, tree: HtmlElement | None = None) -> frozenset[str]:
    """Words such as `noindex`, from X-Robots-Tag and from the meta tags of `tree`."""
    return directives(response.headers.getlist("X-Robots-Tag"), tree)
