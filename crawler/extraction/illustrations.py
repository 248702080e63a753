"""Pairs each image near the article with the words that go with it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from crawler.extraction.box_roles import PICTURE_WORDS, Role
from crawler.extraction.captions import read_caption
from crawler.extraction.column import Column
from crawler.extraction.credits import is_description, split_credit
from crawler.extraction.furniture import MAX_FIGURE_TEXT
from crawler.extraction.images import (
    PICTURE_FILE,
    address_of,
    is_icon,
    is_image,
    is_small,
    photo_key,
)
from crawler.extraction.layout import HEADINGS, Box, Layout, Line
from crawler.records import Picture

MAX_IMAGES = 200
MAX_LEVELS = 9
MAX_LINES = 16
LINES_ABOVE = 10
DURATION = re.compile(r"\d\d?:\d\d( ?min\b.{0,30})?|\d\d? ?min\.?|now playing", re.IGNORECASE)


@dataclass(frozen=True)
class Illustration:
    image: Box
    frame: Box  # It holds the image and its words.
    lines: list[Line]
    picture: Picture
    is_promo: bool = False  # It stands for a video or for another article.


def find_illustrations(
    layout: Layout, column: Column, heading: Box | None, base: str
) -> list[Illustration]:
    """The images from a little above the headline to the end of the column."""
    top = min(column.box.first, heading.first if heading else column.box.first) - LINES_ABOVE
    boxes = [box for box in layout.boxes[: column.box.end] if box.first >= top]
    images = (box for box in _images(layout, boxes) if not is_small(box.element))
    addresses = {box: address_of(box.element, base) for box in islice(images, MAX_IMAGES)}
    shown = {box: address for box, address in addresses.items() if address and not is_icon(address)}
    finder = _IllustrationFinder(layout, column, heading, shown)
    illustrations = [finder.illustration(image, address) for image, address in shown.items()]
    return _with_lead_caption(illustrations, layout, column)


def _images(layout: Layout, boxes: list[Box]) -> Iterator[Box]:
    """A `figure` with no image element may leave it to a script or a style to paint one."""
    image_tags = set(filter(is_image, layout.by_tag))
    marked = layout.count(*image_tags)
    unpainted = 0  # Where the last such `figure` ends.
    for box in boxes:
        if box.tag == "figure" and not marked(box):
            unpainted = max(unpainted, box.end)
        paints = box.start < unpainted and box.tag in ("div", "span", "picture")
        if box.tag in image_tags or (paints and _may_paint(box)):
            yield box


def _may_paint(box: Box) -> bool:
    values = " ".join(box.element.values())
    return not box.is_furniture and (box.tag == "picture" or bool(PICTURE_FILE.search(values)))


def _with_lead_caption(
    illustrations: list[Illustration], layout: Layout, column: Column
) -> list[Illustration]:
    """The headline may stand between the lead picture and its caption."""
    opening = column.paragraphs[0].index
    above = [
        illustration
        for illustration in illustrations
        if illustration.image.first <= opening and not illustration.image.is_furniture
    ]
    if len(above) != 1 or (lead := above[0]).lines or lead.is_promo:
        return illustrations
    claimed = {line for illustration in illustrations for line in illustration.lines}
    lines = [
        line
        for line in layout.lines[lead.image.last : opening][:MAX_LINES]
        if _is_named(line, None) and not (line.box.is_furniture or line in claimed)
    ]
    if not any(Role.CAPTION in box.roles for x in lines for box in islice(x.box.lineage(), 2)):
        return illustrations
    picture = Picture(lead.picture.url, *read_caption(layout.boxes[0], lines))
    captioned = replace(lead, lines=lines, picture=picture)
    return [captioned if other is lead else other for other in illustrations]


class _IllustrationFinder:
    def __init__(
        self, layout: Layout, column: Column, heading: Box | None, shown: dict[Box, str]
    ) -> None:
        self.layout, self.heading = layout, heading
        self.starts = [box.start for box in shown]
        self.photos = [photo_key(address) for address in shown.values()]
        self.alts = [box.element.get("alt") for box in shown]
        self.running = layout.total(lambda line: line in column.alike)
        self.videos = layout.count("video")

    def illustration(self, image: Box, address: str) -> Illustration:
        """Widen the frame until it has a caption, or would take in more than the picture."""
        illustration = Illustration(image, image, [], Picture(address))
        bare = image
        for box in islice(image.lineage(), MAX_LEVELS):
            if not self._frames_one(box, captioned=bool(illustration.picture.caption)):
                break
            lines = self.layout.lines_in(box)
            bare = bare if lines else box
            if not illustration.lines and any(map(_is_other_headline, lines)):
                return Illustration(image, box, [], Picture(address), is_promo=True)
            if not illustration.picture.caption and self._is_player(box, lines):
                return Illustration(image, box, lines, Picture(address), is_promo=True)
            if len(lines) > len(illustration.lines) and _are_its_words(box, lines):
                picture = Picture(address, *read_caption(box, lines))
                illustration = Illustration(image, box, lines, picture)
            picture = illustration.picture
            if picture.caption and (picture.credit or box.tag == "figure"):
                break
        if not illustration.lines and (lines := self._words_under(bare)):
            frame = next(box for box in lines[0].box.lineage() if box.holds(image))
            return Illustration(image, bare, lines, Picture(address, *read_caption(frame, lines)))
        return illustration

    def _is_player(self, box: Box, lines: list[Line]) -> bool:
        return bool(self.videos(box)) or any(DURATION.fullmatch(x.text[:50]) for x in lines)

    def _frames_one(self, box: Box, captioned: bool) -> bool:
        if self.running(box) or (self.heading and box.holds(self.heading)):
            return False
        if self.layout.size(box) > MAX_FIGURE_TEXT or box.last - box.first > MAX_LINES:
            return False
        inside = slice(bisect_left(self.starts, box.start), bisect_left(self.starts, box.end))
        photos, alts = self.photos[inside], self.alts[inside]
        if len(set(photos)) <= 1:
            return True
        # One picture for phones and again for wide screens, or a few that share a caption.
        return not captioned and len(alts) < 4 and (len(set(alts)) == 1 or box.tag == "figure")

    def _words_under(self, bare: Box) -> list[Line]:
        """A caption that follows its picture with no box around the two."""
        found: list[Line] = []
        for line in self.layout.lines[bare.last : bare.last + 2]:
            following = bisect_left(self.starts, bare.end)
            between = self.starts[following : following + 1]
            if line.box.start - bare.end > 6 or (between and between[0] < line.box.end):
                break
            short = line.size < 300 and line.linked < 0.5 and line.box.tag not in HEADINGS
            marked = short and (line.slanted or bool(split_credit(line.text)[1]))
            if not (_is_named(line, None) or (marked and not found)):
                break
            found.append(line)
        return found


def _is_other_headline(line: Line) -> bool:
    if not line.is_promo or line.box.pictorial:
        return False
    return line.box.tag in HEADINGS or (
        is_description(line.text) and not split_credit(line.text)[1]
    )


def _is_named(line: Line, frame: Box | None) -> bool:
    boxes = islice(line.box.lineage(), MAX_LEVELS if frame else 2)
    return any(box.roles & PICTURE_WORDS for box in boxes if not frame or frame.holds(box))


def _are_its_words(frame: Box, lines: list[Line]) -> bool:
    others = [line for line in lines if not _is_named(line, frame)]
    if frame.tag == "figure" or not others:
        return True
    if any(line.box.tag in ("h1", "h2", "h3") for line in others):
        return False
    standfirst = any(Role.STANDFIRST in line.box.roles for line in others)
    if len(others) < len(lines) or Role.FRAME in frame.roles:
        # Beside a named caption, a `description` is the article's. Else it is the picture's.
        return not (standfirst and any(Role.CAPTION in line.box.roles for line in lines))
    if standfirst:
        return False
    if any(line.linked > 0.5 or line.box.furniture is not frame.furniture for line in lines):
        return False
    credited = len(lines) <= 3 and split_credit(lines[-1].text[-300:])[1]
    brief = len(lines) <= 2 and sum(line.size for line in lines) < 250
    return bool(credited) or (brief and lines[0].text.count(" ") > 1)
