"""The parts of a page that are not its article."""

import re

from lxml.html import HtmlElement

from crawler.extraction.markup import names_of

FURNITURE = re.compile(
    r"\b(ads?|advert\w*|sponsor\w*|promo|promotion|newsletter|related|recommend\w*|recirc\w*"
    r"|comments|cookies?|consent|gdpr|outbrain|taboola|trending|popular|most read|read more"
    r"|more stories|breadcrumbs?|author (bio|box|info)|share (bar|buttons|tools)|sidebar)\b"
)
# A wrapper such as `has-sidebar` holds the article itself, and so much of the page's prose.
MAX_SHARE_OF_PROSE = 0.4


def remove_furniture(tree: HtmlElement, heading: HtmlElement | None) -> None:
    for element in tree.xpath("//script | //style | //svg | //template | //button"):
        element.drop_tree()
    prose: dict[HtmlElement, int] = {}
    for paragraph in tree.iter("p"):
        length = len(paragraph.text_content())
        for holder in (paragraph, *paragraph.iterancestors()):
            prose[holder] = prose.get(holder, 0) + length
    kept = set(heading.iterancestors()) if heading is not None else set()
    most = MAX_SHARE_OF_PROSE * prose.get(tree, 0)
    for element in tree.xpath("//body//*[not(self::a or self::span)]"):
        if element in kept or prose.get(element, 0) > most:
            continue
        if element.tag in ("nav", "aside", "dialog") or FURNITURE.search(names_of(element)):
            element.drop_tree()
