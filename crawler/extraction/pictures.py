"""The pictures that belong to an article. Precision comes before recall."""

import re
from urllib.parse import urlsplit

from lxml.html import HtmlElement

from crawler.addresses import resolve, url_key
from crawler.copies import BOX, MAX_ASPECT, MIN_LONG_SIDE, MIN_SHORT_SIDE
from crawler.extraction.captions import find_caption
from crawler.extraction.markup import names_of, text_of
from crawler.extraction.metadata import Metadata, strings
from crawler.records import Picture

NOT_NEWS = re.compile(
    r"(?<![a-z])(logos?|(fav)?icons?|g?r?avatars?|sprite|spacer|pixel|badge|ads?|advert[a-z]*"
    r"|sponsor[a-z]*|promo|placeholder|headshots?|authors?|byline|masthead|emoji)(?![a-z])",
    re.IGNORECASE,
)
SOURCES = ("data-src", "data-lazy-src", "data-original", "data-lazy", "data-url", "src")
SOURCE_SETS = ("data-srcset", "data-lazy-srcset", "srcset")
# As in HTML: an address runs to white space, so a comma inside it does not end it.
CANDIDATE = re.compile(r"([^\s,]\S*)(?:(?<=,)|\s+([\d.]+[wx])?[^,]*|$)")
PICTURE_FILE = re.compile(r"\.(jpe?g|png|webp|avif|gif)\b", re.IGNORECASE)
MAX_IMAGES = 200

Captioned = dict[HtmlElement, Picture]


def take_pictures(tree: HtmlElement, base: str, url: str) -> Captioned:
    """Find what may be news pictures, and take their captions out of the page."""
    pictures, holders = {}, []
    for image in tree.xpath("//img | //amp-img")[:MAX_IMAGES]:
        caption, credit, elements = find_caption(image)
        holders += elements
        address = _address(image, base)
        if (
            address
            and not _is_furniture(image, address, caption)
            and not _is_teaser(image, base, url)
        ):
            pictures[image] = Picture(address, caption, credit)
    for holder in {*holders, *tree.xpath("//figcaption[not(.//img)]")}:
        holder.clear(keep_tail=True)
    return pictures


def article_pictures(
    tree: HtmlElement, pictures: Captioned, heading: HtmlElement | None, text: str
) -> tuple[Picture, ...]:
    """Keep the pictures that stand between the headline and the end of the text."""
    order = {element: index for index, element in enumerate(tree.iter())}
    lines = {line[:50] for line in text.splitlines() if len(line) > 50}
    prose = [p for p in tree.iter("p") if text_of(p)[:50] in lines]
    anchors = [order[e] for e in (heading, *prose) if e in order]
    first, last = min(anchors, default=0), max(anchors) if prose else len(order)
    frame = set(prose[-1].getparent().iter()) if prose else set()
    found: dict[str, Picture] = {}
    for image, picture in pictures.items():
        place = order.get(image, -100)
        close = first - 25 <= place <= last or image in frame
        if first <= place <= last or (close and (picture.caption or picture.credit)):
            key = _photo_key(picture.url)
            if key not in found or (picture.caption and not found[key].caption):
                found[key] = picture
    return tuple(found.values())


def share_picture(metadata: Metadata, base: str) -> tuple[Picture, ...]:
    """The picture that the page offers for sharing, for an article that shows none."""
    described = metadata.article.get("image")
    own = resolve(base, next(strings(described, "url"), None))
    address = own or resolve(base, metadata.tags.get("og:image"))
    if not address or NOT_NEWS.search(path := urlsplit(address).path):
        return ()
    if re.search(r"\b(default|fallback|share|social|og)\b[^/]*$|\.svg$", path.replace("_", "-")):
        return ()
    first = described[0] if own and isinstance(described, list) else described
    caption = next(strings(first, "caption"), None) if own and isinstance(first, dict) else None
    return (Picture(address, caption),)


def _photo_key(url: str) -> str:
    parts = urlsplit(url)
    return re.sub(r"-\d+x\d+(?=\.)", "", parts.path) if PICTURE_FILE.search(parts.path) else url


def _address(image: HtmlElement, base: str) -> str | None:
    """The smallest size that fills our copy, else the largest."""
    for holder in (image, *image.xpath("ancestor::picture[1]//source")):
        sizes = [
            (_width(size), address)
            for link, size in CANDIDATE.findall(
                next(filter(None, map(holder.get, SOURCE_SETS)), "")
            )
            if (address := resolve(base, link.rstrip(",")))
        ]
        if sizes:
            return min((size for size in sizes if size[0] >= BOX[0]), default=max(sizes))[1]
    return next(filter(None, (resolve(base, image.get(name)) for name in SOURCES)), None)


def _width(descriptor: str) -> int:
    number = int(descriptor.rstrip("wx").partition(".")[0][:6] or 1)
    return number if descriptor.endswith("w") else number * BOX[0] // 2


def _is_furniture(image: HtmlElement, address: str, caption: str | None) -> bool:
    path = urlsplit(address).path
    width, height = (
        int(size) if re.fullmatch(r"[0-9]{1,5}", size := image.get(name, "")) else 0
        for name in ("width", "height")
    )
    if path.endswith(".svg") or re.match(r"(advert|sponsored|paid )", caption or "", re.I):
        return True
    if caption and (not width or width >= MIN_SHORT_SIDE):
        return False
    if 0 < width < MIN_LONG_SIDE or 0 < height < MIN_SHORT_SIDE or 0 < height * MAX_ASPECT < width:
        return True
    alt = image.get("alt", "")
    names = [names_of(e) for e in (image, *list(image.iterancestors())[:2]) if len(e) < 5]
    described = " ".join([path, alt if len(alt) < 40 else "", *names])
    return bool(NOT_NEWS.search(described))


def _is_teaser(image: HtmlElement, base: str, url: str) -> bool:
    """Does the picture lead to another page?"""
    link = next(image.iterancestors("a"), None)
    target = resolve(base, link.get("href")) if link is not None else None
    if not target or PICTURE_FILE.search(target):
        return False
    return not url or url_key(target) != url_key(url)
