"""Finds the column of paragraphs that is the article."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from crawler.extraction.box_roles import FURNITURE, Role
from crawler.extraction.furniture import mark_furniture, spine_of
from crawler.extraction.layout import Box, Layout, Line

# What a paragraph is worth where it stands, against one that follows the headline.
ABOVE_HEADLINE = 0.2
OUTSIDE_ARTICLE = 0.3
UNDER_PROMO = 0.3
IN_WIDGET = 0.25
IN_FOREIGN = 0.05
HALVING_PROSE = 1500  # With so much other prose between it and the headline, it is worth half.


@dataclass(frozen=True)
class Column:
    box: Box  # The box around the article's text.
    paragraphs: list[Line]  # Its running text: lines that the page sets alike.
    alike: set[Line]  # Those, and the lines set like them that are too short or full of links.
    groups: list[int]  # For each line of the page, a number that lines which are set alike share.


def find_column(layout: Layout, heading: Box | None, *, locked: bool, live: bool) -> Column | None:
    """The richest set of paragraphs that are set alike, soon after the headline.

    Paragraphs are alike if the same tags and classes lead to them, so a text that advertisements
    cut into several boxes is still one set. Afterwards the page's furniture is marked.
    """
    anchors = [heading] if heading else layout.by_tag["main"]
    mark_furniture(layout, anchors)
    paths, worth = _paths(layout, live), _worth(layout, heading, locked)
    groups: dict[int, list[Line]] = defaultdict(list)
    scores: dict[int, float] = defaultdict(float)
    passed: Counter[int | None] = Counter()
    for line in layout.lines:
        weight = worth[line.box]
        if not line.prose or not weight or line.box.pictorial:
            continue
        path = paths[line.box]
        if not live and is_blurb(layout, line):
            weight *= UNDER_PROMO
        if heading and line.index < heading.first:
            weight *= ABOVE_HEADLINE
        elif heading:
            others = passed[None] - passed[path]
            passed.update(dict.fromkeys((None, path), int(weight * line.prose)))
            weight /= 1 + others / HALVING_PROSE
        groups[path].append(line)
        scores[path] += weight * line.prose
    if not groups:
        return None
    best = max(groups, key=scores.__getitem__)
    paragraphs = groups[best]
    boxes = [line.box for line in paragraphs]
    if any(box.is_furniture or box.pictorial for box in spine_of(boxes)):
        mark_furniture(layout, anchors + boxes)
    alike = {line for line in layout.lines if paths[line.box] == best}
    numbers = [paths[line.box] for line in layout.lines]
    return Column(_widened(layout, paragraphs, heading), paragraphs, alike, numbers)


def is_blurb(layout: Layout, line: Line) -> bool:
    """Does the line stand under a link to another article, in one small box with it?"""
    for above in layout.lines[max(0, line.index - 3) : line.index][::-1]:
        if above.is_promo:
            card = next(box for box in line.box.lineage() if box.first <= above.index)
            return card.last - card.first < 10 or above.box.tag in ("h2", "h3", "h4")
        if above.prose > 40:
            break
    return False


def _paths(layout: Layout, live: bool) -> dict[Box, int]:
    """For each box with lines, a number that boxes which are set alike share."""
    numbers: dict[object, int] = {}
    paths = {layout.boxes[0]: -1}
    for box in layout.filled:
        assert box.parent
        name = "" if box.tag == "p" else box.element.get("class", "")[:60].strip().partition(" ")[0]
        # Each `article` is a text of its own, but for the posts of a live blog.
        apart = box.start if box.tag == "article" and not live else 0
        kind = box.tag, name.rstrip("0123456789"), box.roles & FURNITURE, apart
        paths[box] = numbers.setdefault((paths[box.parent], kind), len(numbers))
    return paths


def _worth(layout: Layout, heading: Box | None, locked: bool) -> dict[Box, float]:
    """For each box with lines, what its names and place make its prose worth."""
    prose, linked = layout.prose, layout.linked
    around = list(heading.lineage()) if heading else []
    article = next((box for box in around if box.tag == "article" and prose(box) > 250), None)
    top = heading.last if heading else 0

    def may_be_misnamed(box: Box) -> bool:
        # Promos have no long text of their own, and comments do not begin at the headline.
        wordy = prose(box) > max(1000, 2 * linked(box)) and Role.AFTERMATTER not in box.roles
        return box.tag not in ("footer", "dialog") and (wordy or 0 <= box.first - top < 4)

    worth = {layout.boxes[0]: OUTSIDE_ARTICLE if article else 1.0}
    for box in layout.filled:
        assert box.parent
        value = 1.0 if box is article else worth[box.parent]
        if box.is_furniture and not FURNITURE.isdisjoint(box.roles):
            if Role.NOTICE in box.roles or (locked and Role.HIDDEN in box.roles):
                value = 0  # What a paywall hides stays hidden.
            elif Role.FOREIGN in box.roles:
                value *= IN_FOREIGN if may_be_misnamed(box) else 0
            else:
                value *= IN_WIDGET
        worth[box] = 0 if box.roles and Role.EMBED in box.roles else value
    return worth


def _widened(layout: Layout, paragraphs: list[Line], heading: Box | None) -> Box:
    """The box around the paragraphs, or a wider one that adds much prose and little else."""
    box = next(box for box in paragraphs[0].box.lineage() if box.holds(paragraphs[-1].box))
    if box.last - box.first == 1 and box.parent:
        box = box.parent

    def is_open(line: Line) -> bool:
        return not (line.box.is_furniture or line.box.pictorial)

    prose = layout.total(lambda line: line.prose * is_open(line))
    rest = layout.total(lambda line: line.size * (is_open(line) and not line.prose))
    for outer in list(box.lineage())[1:]:
        if outer.tag in ("body", "html") or (heading and box.holds(heading)):
            break
        gain, cost = prose(outer) - prose(box), rest(outer) - rest(box)
        if box.tag != "article" and gain > 0.3 * prose(box) and gain > 2 * cost:
            box = outer
    return box
