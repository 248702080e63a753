"""An article's text."""

from itertools import islice, takewhile

from crawler.extraction.boilerplate import (
    is_biography,
    is_boilerplate,
    is_editors_note,
    is_farewell,
    opens_other_matter,
    opens_profile,
)
from crawler.extraction.column import Column, is_blurb
from crawler.extraction.furniture import spine_of
from crawler.extraction.layout import HEADINGS, Box, Layout, Line
from crawler.extraction.names import Role
from crawler.text import words

TEXT_TAGS = HEADINGS | {"p", "blockquote"}
LIST_TAGS = frozenset(("ul", "ol", "dl", "table"))
MAX_INSET = 900  # A box with no more text than this may be a teaser or a form.
MAX_QUOTES = 30
MAX_PROFILE = 6  # In lines.


class Body:
    """Chooses the lines of the article from those in and above its column."""

    def __init__(self, layout: Layout, column: Column, captions: set[Line]) -> None:
        self.layout, self.column, self.captions = layout, column, captions
        self.spine = spine_of(line.box for line in column.paragraphs)
        self.size = layout.total(lambda line: line.size)
        self.linked = layout.total(lambda line: line.size * line.linked)
        self.teasers = layout.total(lambda line: line.is_teaser and not line.box.is_furniture)
        self.controls = layout.count(lambda box: box.tag in ("input", "button", "form"))

    def lines(self, heading: Box | None, title: str, summary: str) -> list[Line]:
        """The standfirst, subheadings and paragraphs, each once, without the headline."""
        box, headline = self.column.box, words(title)
        if heading and heading.first > self.column.paragraphs[-1].index:
            heading = None
        end = self.column.paragraphs[-1].index + 1
        inside = self.layout.lines[max(heading.last if heading else 0, box.first) : end]
        inside += takewhile(self._goes_on, self.layout.lines[end : box.last])
        lines = self._trimmed([x for x in inside if self._is_text(x) and self._belongs(x)])
        if heading and lines:
            above = self.layout.lines[heading.last : lines[0].index][:40]
            lines = [line for line in above if self._is_lead(line, summary)] + lines
        unique: dict[str, Line] = {}
        for line in lines:
            if len(line.text) > 2 * len(title) or words(line.text) != headline:
                unique.setdefault(line.text, line)
        return _without_pull_quotes(list(unique.values()))

    def _goes_on(self, line: Line) -> bool:
        return line.box.is_furniture or not opens_other_matter(line.text)

    def _is_text(self, line: Line) -> bool:
        if line.box.is_furniture or line.box.pictorial or line in self.captions:
            return False
        return not is_boilerplate(line.text)

    def _belongs(self, line: Line) -> bool:
        if _is_post(line):
            return line.box.tag == "p" and not line.text.startswith("—")  # Not its signature.
        if line.box.tag == "pre":
            return line in self.column.alike
        inset = next((b for b in line.box.lineage() if b.parent in self.spine), line.box)
        if line.linked > 0.55 and not line.is_sentence and inset.tag not in LIST_TAGS:
            return False
        if line in self.column.alike or line.box in self.spine or inset.tag in TEXT_TAGS:
            return line.linked < 0.95
        size = self.size(inset)
        if inset.tag in LIST_TAGS:
            return self.linked(inset) < 0.6 * size
        if size < 2 * MAX_INSET and opens_other_matter(self.layout.lines[inset.first].text):
            return False
        if line.box.tag == "p" and line.prose > 250 and not is_blurb(self.layout, line):
            return not (self.controls(inset) and size < MAX_INSET)
        if size < MAX_INSET and (self.teasers(inset) or self.controls(inset)):
            return False
        if self.linked(inset) > 0.4 * size or is_blurb(self.layout, line):
            return False
        return bool(line.prose) or line.box.tag in HEADINGS or line.box.tag in ("li", "tr", "p")

    def _trimmed(self, lines: list[Line]) -> list[Line]:
        """Without the labels and notes before the first paragraph and after the last."""
        ending = range(max(len(lines) // 2, len(lines) - MAX_PROFILE), len(lines) - 1)
        profiles = (n for n in ending if opens_profile(lines[n].text, lines[n + 1].text))
        first, last = 0, next(profiles, len(lines))
        while first < last and _is_label(lines[first]):
            first += 1
        while first < last and _is_note(lines[last - 1]):
            last -= 1
        return lines[first:last] or lines

    def _is_lead(self, line: Line, summary: str) -> bool:
        """Is this line, between the headline and the column, a standfirst or an opening?"""
        if line.linked > 0.5 or line.size < 40 or line.box.pictorial or line in self.captions:
            return False
        if len(summary) > 40 and line.text[:40] == summary[:40]:
            return True
        if not self._is_text(line) or is_biography(line.text):
            return False
        if any(Role.STANDFIRST in box.roles for box in islice(line.box.lineage(), 3)):
            return True
        return line.is_sentence and line.size > 70 and not is_blurb(self.layout, line)


def text_of(lines: list[Line]) -> str:
    """One paragraph to a line. An embedded post is someone else's words, so it is quoted."""
    texts = (_quoted(line.text) if _is_post(line) else line.text for line in lines)
    return "\n".join(filter(None, texts))


def _is_post(line: Line) -> bool:
    return any(Role.EMBED in box.roles for box in islice(line.box.lineage(), 2))


def _quoted(post: str) -> str:
    said = " ".join(word for word in post.split() if not word.startswith(("http", "pic.twitter")))
    return said and f"“{said}”"


def _is_label(line: Line) -> bool:
    return not (line.prose or (line.box.tag in ("h2", "li") and line.size > 20))


def _is_note(line: Line) -> bool:
    if line.box.tag in HEADINGS or is_biography(line.text) or is_farewell(line.text):
        return True
    if line.slanted and line.text[0] not in "\"“„«‘'":
        return bool(line.linked) or line.size < 120 or is_editors_note(line.text)
    return not (line.prose or line.is_sentence or line.box.tag in ("li", "tr"))


def _without_pull_quotes(lines: list[Line]) -> list[Line]:
    """A quotation in large type repeats words from a paragraph."""
    quotes = [x for x in lines if any(b.tag == "blockquote" for b in islice(x.box.lineage(), 2))]
    if not quotes:
        return lines
    quoted = set(quotes)
    text = " ".join(words(" ".join(line.text for line in lines if line not in quoted)))
    repeats = {x for x in quotes[:MAX_QUOTES] if x.size > 30 and " ".join(words(x.text)) in text}
    return [line for line in lines if line not in repeats]
