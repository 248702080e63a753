"""A picture's caption, and its credit apart from it."""

import re

from crawler.extraction.credits import plain_credit, split_credit
from crawler.extraction.layout import Box, Line
from crawler.extraction.names import PICTURE_WORDS, Role
from crawler.text import paragraphs

CONTROL = re.compile(
    r"\W*((hide|show|toggle|view|open|close|enlarge|expand|zoom|click|tap|see)\b.{0,30}"
    r"|(image |photo )?(caption|source|credit|copyright)|(\w+ )?\d+( ?(/|of|von) ?\d+)?)?\W*",
    re.IGNORECASE,
)
NOT_ITS_WORDS = frozenset((Role.WIDGET, Role.FOREIGN, Role.OFFER))
TELLING = PICTURE_WORDS | NOT_ITS_WORDS | {Role.BYLINE}
MAX_CAPTION = 700
MAX_CREDIT = 150

Words = tuple[str | None, str | None]  # A caption and a credit.


def read_caption(frame: Box, lines: list[Line]) -> Words:
    """The caption and the credit among the lines of a picture's frame."""
    named: list[str] = []
    unnamed: list[str] = []
    credits: list[str] = []
    for line in lines:
        boxes = (box for box in line.box.lineage() if frame.holds(box) and box is not frame)
        roles = next((box.roles for box in boxes if box.roles & TELLING), frozenset())
        if CONTROL.fullmatch(line.text[:60]) or (
            roles & NOT_ITS_WORDS and not roles & PICTURE_WORDS
        ):
            continue
        caption, credit = split_credit(line.text[:MAX_CAPTION])
        # An element may be named for both, as `caption-and-credit` is.
        both = Role.CAPTION in roles and caption and (credit or line.is_sentence or not named)
        if roles & {Role.CREDIT, Role.BYLINE} and line.size < MAX_CREDIT and not both:
            credits.append(line.text)
        else:
            (named if roles else unnamed).append(caption)
            credits.append(credit)
    parts, credits = (
        _distinct(named) or _distinct(unnamed),
        _distinct([*map(plain_credit, credits)]),
    )
    # A short last line with no full stop, under a caption, names its maker.
    if len(parts) > 1 and not credits and len(parts[-1]) < 50 and not parts[-1].endswith("."):
        credits.append(parts.pop())
    return " ".join(parts)[:MAX_CAPTION] or None, " ".join(credits)[:MAX_CREDIT] or None


def from_text(markup: str) -> Words:
    """The caption and credit in the value of an attribute or of JSON-LD."""
    caption, credit = split_credit(" ".join(paragraphs(markup[:MAX_CAPTION]).split()))
    return caption if " " in caption else None, plain_credit(credit) or None


def _distinct(texts: list[str]) -> list[str]:
    """Pages repeat a caption, whole or cut short, for another width of screen."""
    texts = list(dict.fromkeys(filter(None, texts)))
    return [t for t in texts if not any(len(o) > len(t) and t.rstrip(".… ") in o for o in texts)]
