"""An article's text."""

import re

from lxml.html import HtmlElement

from crawler.text import tidy, words

NOISE = re.compile(
    r"(advertisement|advert|sponsored|(story|article) continues below.*|share this.{0,20})\W*"
    r"|(read more|read also|also read|related|see also|read next):.{0,200}",
    re.IGNORECASE,
)


def body_text(tree: HtmlElement, title: str) -> str:
    """One paragraph to a line, each once, without the headline."""
    import trafilatura

    text = trafilatura.extract(tree, include_comments=False, fast=True) or ""
    lines = dict.fromkeys(tidy(line).removeprefix("- ") for line in text.splitlines())
    headline = words(title)
    return "\n".join(
        line for line in lines if words(line) not in ([], headline) and not NOISE.fullmatch(line)
    )
