"""A first reading of an article's text, by rule."""

from itertools import dropwhile, islice, takewhile

from crawler.extraction.boilerplate import is_biography, is_boilerplate, opens_other_matter
from crawler.extraction.box_roles import Role
from crawler.extraction.column import Column, is_blurb
from crawler.extraction.final_text import is_post, listed_lines, without_notes
from crawler.extraction.furniture import spine_of
from crawler.extraction.layout import HEADINGS, Box, Layout, Line

TEXT_TAGS = HEADINGS | {"p", "blockquote"}
LIST_TAGS = frozenset(("ul", "ol", "dl", "table"))
MAX_INSET = 900  # A box with no more text than this may be a promo or a form.


class Body:
    """Chooses the lines of the article from those in and above its column."""

    def __init__(self, layout: Layout, column: Column, captions: set[Line]) -> None:
        self.layout, self.column, self.captions = layout, column, captions
        self.spine = spine_of(line.box for line in column.paragraphs)
        self.size, self.linked = layout.size, layout.linked
        self.promos = layout.total(lambda line: line.is_promo and not line.box.is_furniture)
        self.controls = layout.count("input", "button", "form")
        self.cells = layout.count("td", "th")

    def lines(self, heading: Box | None, summary: str) -> list[Line]:
        """The standfirst, subheadings and paragraphs."""
        box = self.column.box
        if heading and heading.first > self.column.paragraphs[-1].index:
            heading = None
        end = self.column.paragraphs[-1].index + 1
        inside = self.layout.lines[max(heading.last if heading else 0, box.first) : end]
        inside += takewhile(self._goes_on, self.layout.lines[end : box.last])
        lines = [line for line in inside if self._is_text(line) and self._belongs(line)]
        listed = listed_lines(lines)
        lines = (
            without_notes([*dropwhile(lambda x: _is_label(x) and x not in listed, lines)]) or lines
        )
        if heading and lines:
            above = self.layout.lines[heading.last : lines[0].index][:40]
            lines = [line for line in above if self._is_lead(line, summary)] + lines
        return lines

    def inset_of(self, line: Line) -> Box:
        """The widest box around the line that holds none of the column's other paragraphs."""
        for box in line.box.lineage():
            if box.parent in self.spine:
                return box
        return line.box

    def is_data(self, line: Line) -> bool:
        """Is it a row of a table that has more than links in it?"""
        if line.box.tag != "tr":
            return False
        table = next((box for box in line.box.lineage() if box.tag == "table"), line.box)
        cells, rows = self.cells(table), table.last - table.first
        return rows > 1 and cells >= 2 * rows and self.linked(table) < 0.95 * self.size(table)

    def _goes_on(self, line: Line) -> bool:
        return line.box.is_furniture or not opens_other_matter(line.text)

    def _is_text(self, line: Line) -> bool:
        if line.box.is_furniture or line.box.pictorial or line in self.captions:
            return False
        return not is_boilerplate(line.text)

    def _belongs(self, line: Line) -> bool:
        if is_post(line):
            return line.box.tag == "p" and not line.text.startswith("—")  # Not its signature.
        if line.box.tag == "pre":
            return line in self.column.alike
        if self.is_data(line):
            return True
        inset = self.inset_of(line)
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
        if size < MAX_INSET and (self.promos(inset) or self.controls(inset)):
            return False
        if self.linked(inset) > 0.4 * size or is_blurb(self.layout, line):
            return False
        return bool(line.prose) or line.box.tag in HEADINGS or line.box.tag in ("li", "tr", "p")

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


def _is_label(line: Line) -> bool:
    return not (line.prose or (line.box.tag in ("h2", "li") and line.size > 20))
