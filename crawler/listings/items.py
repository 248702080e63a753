"""What feedparser gets wrong about a feed's items: their base addresses and their pictures."""

import re
from collections.abc import Iterator

from lxml import etree

from crawler.addresses import resolve
from crawler.extraction import plain_text
from crawler.records import Picture
from crawler.text import tidy

XML_BASE = "{http://www.w3.org/XML/1998/namespace}base"
PICTURE_FILE = re.compile(r"\.(jpe?g|png|webp|avif)\b", re.IGNORECASE)
MAX_CAPTION = 700


def item_elements(data: bytes, encoding: str) -> list[etree._Element]:
    try:
        parser = etree.XMLParser(recover=True, resolve_entities=False, encoding=encoding or None)
        root = etree.fromstring(data, parser)
    except (etree.XMLSyntaxError, LookupError):
        return []
    return [] if root is None else list(root.iter("{*}item", "{*}entry"))


def address_in(item: etree._Element | None, link: str | None, url: str) -> str | None:
    """One of an item's links, made absolute by the `xml:base` of the elements around it."""
    if item is None:
        return resolve(url, link)
    holders = (child for child in item if link in (child.get("href"), tidy(child.text)))
    return resolve(base_at(next(holders, item), url), link)


def base_at(element: etree._Element, url: str) -> str:
    for outer in reversed([element, *element.iterancestors()]):
        url = resolve(url, outer.get(XML_BASE)) or url
    return url


def picture_in(item: etree._Element | None, url: str) -> Picture | None:
    """The widest of Media RSS and enclosures, else a thumbnail."""
    if item is None or not (offers := [e for e in item.iter(etree.Element) if _is_picture(e)]):
        return None
    best = max(offers, key=lambda offer: (_name(offer) != "media:thumbnail", _width(offer)))
    if not (address := resolve(base_at(best, url), best.get("url") or best.get("href"))):
        return None
    caption, credit = (
        next(_told(best, item, f"media:{n}"), None) for n in ("description", "credit")
    )
    return Picture(address, caption, credit)


def _name(element: etree._Element) -> str:
    """A feed may use the prefix `media` without declaring it."""
    space, _, name = element.tag.rpartition("}")
    return f"media:{name}" if "/mrss" in space else name


def _is_picture(element: etree._Element) -> bool:
    name, link = _name(element), element.get("url") or element.get("href")
    if not link or name == "media:thumbnail":
        return bool(link)
    if name not in ("media:content", "enclosure") and element.get("rel") != "enclosure":
        return False
    kind = element.get("medium") or element.get("type")
    return kind.lower().startswith("image") if kind else bool(PICTURE_FILE.search(link))


def _width(element: etree._Element) -> int:
    width = element.get("width", "")
    return int(width) if width.isdecimal() and len(width) < 6 else 0


def _told(picture: etree._Element, item: etree._Element, name: str) -> Iterator[str]:
    """Media RSS allows these words in the picture's element, in its group or in the item."""
    for holder in (picture, picture.getparent(), item):
        for child in holder.iterchildren(etree.Element):
            if _name(child) == name and (
                text := tidy(plain_text((child.text or "")[:MAX_CAPTION]))
            ):
                yield text
