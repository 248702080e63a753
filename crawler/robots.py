"""What a site asks of crawlers: in robots.txt, in meta tags and in X-Robots-Tag headers."""

import re
from collections.abc import Iterable

from lxml.html import HtmlElement
from protego import Protego

AGENT = "nightdesk"
ROBOTS_READ_BYTES = 512 * 2**10  # RFC 9309 asks for at least 500 KiB.
AGENT_LINE = re.compile(r"(?im)^[ \t]*user-agent[ \t]*:[ \t]*([a-z_-]+).*")
# `name:` opens another crawler's rules, unless it is a rule that takes a value.
ADDRESSEE = re.compile(r"\s*(?!max-|unavailable_after)([a-z][\w-]*)\s*:(.*)")

BARRING_TAG = re.compile(r"<meta\b[^<>]*\bno(index|imageindex|follow|ne)\b", re.IGNORECASE)


def parse_robots(data: bytes) -> Protego:
    lines = data[:ROBOTS_READ_BYTES].decode("utf-8-sig", "replace").splitlines()
    if len(data) > ROBOTS_READ_BYTES:
        lines.pop()  # Half of a rule is a wider rule.
    # Protego would take the group of `night` for ours, and not that of `nightdesk/1.0`.
    text = AGENT_LINE.sub(
        lambda line: f"User-agent: {AGENT if line[1].lower() == AGENT else 'another'}",
        "\n".join(lines),
    )
    return Protego.parse(text)


def may_bar(html: str) -> bool:
    """Few pages do, so most need no tree for `directives`."""
    return bool(BARRING_TAG.search(html))


def directives(headers: Iterable[bytes], tree: HtmlElement | None = None) -> frozenset[str]:
    """Words such as `noindex` that are addressed to all crawlers, or to ours."""
    rules = [
        tag.get("content", "").lower()
        for tag in (() if tree is None else tree.iter("meta"))
        if tag.get("name", "").strip().lower() in ("robots", AGENT)
    ]
    for value in headers:
        addressee = AGENT
        for rule in value.decode("latin-1").lower().split(","):
            if named := ADDRESSEE.match(rule):
                addressee, rule = named.groups()
            if addressee == AGENT:
                rules.append(rule)
    words = set(re.split(r"[,;\s]+", re.sub(r":\s+", ":", ",".join(rules))))
    return frozenset(words | {"noindex", "nofollow"} if "none" in words else words)
