"""An article's text."""

import re
import warnings

from lxml.html import HtmlElement

from crawler.text import tidy, words

NOISE = re.compile(
    r"(advertisement|advert|sponsored|(story|article) continues below.*|share this.{0,20})\W*"
    r"|(read more|read also|also read|related|see also|read next):.{0,200}",
    re.IGNORECASE,
)


def body_text(tree: HtmlElement, title: str) -> str:
    """One paragraph to a line, each once, without the headline."""
    with warnings.catch_warnings(action="ignore"):  # About SOCKS support, which we do not use.
        import trafilatura

    text = trafilatura.extract(tree, include_comments=False, fast=True) or ""
    lines = dict.fromkeys(tidy(line).removeprefix("- ") for line in text.splitlines())
    headline = words(title)
    return "\n".join(
        line for line in lines if words(line) not in ([], headline) and not NOISE.fullmatch(line)
    )
