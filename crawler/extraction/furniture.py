"""Marks the parts of a page that are not its article."""

from collections.abc import Iterable

from crawler.extraction.layout import Box, Layout
from crawler.extraction.names import FURNITURE, PICTURE_WORDS

MAX_FIGURE_TEXT = 1400


def mark_furniture(layout: Layout, own: Iterable[Box]) -> None:
    """Set `is_furniture` and `pictorial` on every box.

    The boxes around `own` are spared: a wrapper such as `sidebar-layout` holds the article itself.
    """
    spared = spine_of(own)
    size = layout.total(lambda line: line.size)
    for box in layout.boxes[1:]:
        assert box.parent
        free = box in spared or box.tag in ("body", "main")
        named = not free and not FURNITURE.isdisjoint(box.roles)
        box.is_furniture = box.parent.is_furniture or named
        figure = box.tag == "figure" or not PICTURE_WORDS.isdisjoint(box.roles)
        box.pictorial = box.tag != "table" and (
            box.parent.pictorial or (figure and not free and size(box) < MAX_FIGURE_TEXT)
        )


def spine_of(boxes: Iterable[Box]) -> set[Box]:
    """These boxes and all those around them."""
    spine: set[Box] = set()
    for inner in boxes:
        for box in inner.lineage():
            if box in spine:
                break
            spine.add(box)
    return spine
