"""The address and stated size of an image element."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote, urlsplit

from lxml.html import HtmlElement

from crawler.addresses import resolve
from crawler.extraction.thumbnails import BOX, MAX_ASPECT, MIN_LONG_SIDE, MIN_SHORT_SIDE

SOURCES = ("data-src", "data-lazy-src", "data-original", "data-lazy", "src")
SOURCE_SETS = ("data-srcset", "data-lazy-srcset", "srcset")
# As in HTML: an address runs to white space, so a comma inside it does not end it.
CANDIDATE = re.compile(r"([^\s,]\S*+)(?:(?<=,)|\s+([\d.]++[wx])?[^,]*|$)")
PICTURE_FILE = re.compile(r"\.(jpe?g|png|webp|avif|gif)\b", re.IGNORECASE)
STAND_IN = re.compile(
    r"placeholder|blank\.|spacer|transparent|lazy|loading|preload\.|[{}]|%7B", re.I
)
SIZE = re.compile(r"\d+x\d+|(w|h|width|height)[-_=]?\d+(,.*)?")
ASKED_WIDTH = re.compile(
    r"[?&/,_](?:w|width)[=_]?([0-9]{2,4})(?![^\W_])|-([0-9]{2,4})x[0-9]{2,4}\."
)
WIDE_SIZE = re.compile(r" ([6-9]|[1-9][0-9])[0-9]{2}w")
BACKGROUND = re.compile(r"background(?:-image)?: ?url\(['\"]?([^'\")]+)")
ICON = re.compile(
    r"\.svg$|(?<![a-z])(icon[os]*|zoom|play|arrow|qr-?code)(?![a-z]).*\.(png|gif)$", re.IGNORECASE
)
UNREADABLE = frozenset(("image/jxl", "image/heic", "image/heif", "image/jp2"))
STYLED_WIDTH = re.compile(r"(?<![-\w])width: ?([0-9]{1,5})px")


def is_image(tag: str) -> bool:
    """An `img`, or a custom element that stands for one, such as `amp-img`."""
    return tag == "img" or ("-" in tag and ("img" in tag or "image" in tag))


def is_icon(address: str) -> bool:
    """Is it a drawing or a control, such as the magnifying glass on a photograph?"""
    return bool(ICON.search(urlsplit(address).path[-100:]))


def address_of(image: HtmlElement, base: str) -> str | None:
    """The smallest size that fills our copy, else the largest."""
    for link in _links(image):
        if not STAND_IN.search(link[-60:]) and (address := resolve(base, link)):
            return address
    return None


def _links(image: HtmlElement) -> Iterator[str]:
    picture = image if image.tag == "picture" else next(image.iterancestors("picture"), None)
    sources = [] if picture is None else picture.xpath("descendant::source[position() < 12]")
    sizes = [
        (_width(size, link), link.rstrip(","))
        for holder in (image, *sources)
        if holder.get("type") not in UNREADABLE
        for name in SOURCE_SETS
        for link, size in CANDIDATE.findall(holder.get(name, ""))[:20]
        if not link.startswith("data:")
    ]
    plain = list(filter(None, map(image.get, SOURCES)))
    sizes += [(width, link) for link in plain if (width := width_in(link))] if sizes else []
    sizes.sort(key=lambda size: (size[0] < BOX[0], abs(size[0] - BOX[0])))
    yield from (link for _, link in sizes[:4])
    yield from plain
    # Each script for lazy loading has its own name for the attribute.
    for name in image.keys()[:40]:
        if name.startswith("data-") and PICTURE_FILE.search(link := image.get(name)):
            yield link.split()[0]
    yield from BACKGROUND.findall(image.get("style", ""))[:1]


def _width(descriptor: str, link: str) -> int:
    number = int(descriptor.rstrip("wx").partition(".")[0][:6] or 1)
    return number if descriptor.endswith("w") else width_in(link) or number * BOX[0] // 2


def width_in(address: str) -> int:
    """The width that an address asks for, or 0."""
    found = ASKED_WIDTH.search(address[:1000])
    return int(found[1] or found[2]) if found else 0


def is_small(image: HtmlElement) -> bool:
    """Does the page give it the size of a pixel, an icon or a banner?"""
    width, height = (
        int(size[1]) if (size := re.fullmatch(r"([0-9]{1,5})(px)?", image.get(name, ""))) else 0
        for name in ("width", "height")
    )
    if styled := STYLED_WIDTH.search(image.get("style", "")):
        width = int(styled[1])
    if width < 20 and any(map(image.get, (*SOURCE_SETS, *SOURCES[:-1]))):
        return False  # The size of a stand-in, or only the proportions.
    if width > max(height, MIN_SHORT_SIDE) >= width / 2 and WIDE_SIZE.search(
        image.get("srcset", "")
    ):
        return False
    return 0 < width < MIN_LONG_SIDE or 0 < height < max(MIN_SHORT_SIDE, width / MAX_ASPECT)


@lru_cache(maxsize=256)
def photo_key(url: str) -> str:
    """What the addresses of one photograph's sizes share."""
    parts = urlsplit(url)
    if not PICTURE_FILE.search(parts.path):
        return url
    path = re.sub(r"[-_]\d+x\d+(?=\.)|\.\w+$", "", unquote(parts.path))
    return "/".join(part for part in path.split("/") if not SIZE.fullmatch(part))
