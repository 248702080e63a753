"""Tells the pictures that advertise other pages."""

from functools import cached_property
from itertools import islice

from crawler.addresses import resolve, url_key
from crawler.extraction.column import Column
from crawler.extraction.illustrations import MAX_LEVELS, Illustration
from crawler.extraction.images import PICTURE_FILE
from crawler.extraction.layout import Box, Layout


class Promos:
    def __init__(self, layout: Layout, column: Column, heading: Box | None, url: str) -> None:
        self.layout, self.heading, self.url = layout, heading, url
        self.running = layout.total(lambda line: line in column.alike)
        self.links = layout.count("a")

    def is_card(self, illustration: Illustration) -> bool:
        """Is it in a small box with another headline, or in a small `article` with a link?"""
        around = islice(illustration.image.lineage(), MAX_LEVELS)
        card = next((box for box in around if box.tag == "article"), None)
        if not card or self.running(card) or (self.heading and card.holds(self.heading)):
            return illustration.is_promo
        captioned = (
            any(line.box.pictorial for line in illustration.lines) and illustration.picture.caption
        )
        return illustration.is_promo or (bool(self.links(card)) and not captioned)

    def leads_away(self, illustration: Illustration) -> bool:
        """Is it a link to another article? A captioned one may lead to the photograph's page."""
        link = next((box for box in illustration.image.lineage() if box.tag == "a"), None)
        target = link and resolve(self.url, link.element.get("href"))
        if not link or not target or PICTURE_FILE.search(target):
            return False
        if self.url and f"{url_key(target)}/".startswith(f"{url_key(self.url)}/"):
            return False
        has_words = any(line.box.pictorial and line.linked < 0.5 for line in illustration.lines)
        return (
            not (has_words and illustration.picture.caption)
            or link.element.get("href") in self._headlined
        )

    @cached_property
    def _headlined(self) -> set[str]:
        """Where the links that read as headlines lead."""
        lines = self.layout.lines
        links = (box for box in self.layout.by_tag["a"] if box.first < len(lines))
        return {link.element.get("href") for link in links if lines[link.first].is_promo}
