"""A picture's caption, and its credit apart from it."""

import re

from lxml.html import HtmlElement

from crawler.extraction.markup import names_of, text_of
from crawler.text import tidy

CAPTION = re.compile(r"caption|cutline|\b(legend|bildunterschrift|(image|photo|media) desc\w*)\b")
CREDIT = re.compile(r"credit|copyright|attribution|photographer|\b(source|byline|author)\b")
LABEL = (
    r"(?:(?:file )?(?:photo(?:graph)?|picture|pic|image|illustration|foto|bild|credit|source)s?"
    r"(?: credit| source)? ?(?::|by\b|courtesy(?: of)?\b))"
)
AGENCY = r"\b(?:AP|AFP|Reuters|REUTERS|Getty|EPA|dpa|PA|AAP|Alamy|Shutterstock|Bloomberg|Photo)\b"
# Ways in which a credit ends a caption.
CREDIT_ENDINGS = (
    re.compile(rf"(?:^|(?<=[.!?”\"|)–—-]) ?| ?[(\[]| (?=\w+:))({LABEL}.{{1,120}}?)[)\]]?$", re.I),
    re.compile(r"\(?(©.{1,120}?)\)?$"),
    re.compile(rf"\(((?=[^()]{{0,80}}(?:/|{AGENCY}))[^()]{{2,100}})\)\.?$"),
    re.compile(r"(?<=[a-z]{3}[.!?]) ((?:[A-Z][\w'-]* ?){1,4}/[^.]{2,60})$"),
)
MAX_CAPTION = 700


def find_caption(image: HtmlElement) -> tuple[str | None, str | None, list[HtmlElement]]:
    """The caption, the credit, and the elements that hold them."""
    for depth, frame in enumerate(image.iterancestors()):
        if depth > 5 or frame.tag in ("article", "main", "body") or not _frames_one(frame):
            break
        inside = frame.xpath(".//*[not(descendant-or-self::img or self::source)]")
        captions = [e for e in inside if e.tag == "figcaption" or CAPTION.search(names_of(e))]
        credits = [e for e in inside if e.tag == "cite" or CREDIT.search(names_of(e))]
        if not captions and (frame.tag == "figure" or _is_named_frame(frame)):
            captions = [e for e in inside if e.tag in ("p", "div", "span", "small", "em")]
        captions = [e for e in captions if text_of(e)]
        credits = [e for e in credits if text_of(e)]
        if captions or (credits and frame.tag == "figure"):
            return *_read(captions, credits), captions + credits
    return None, None, []


def _is_named_frame(frame: HtmlElement) -> bool:
    named = re.search(r"\b(photo|picture|pic|image|img|figure|caption)\b", names_of(frame))
    return bool(named) and len(frame.findall(".//p")) <= 1


def _frames_one(frame: HtmlElement) -> bool:
    """Is this small enough to hold just one picture and its words?"""
    if len(frame) > 12 or frame.find(".//h1") is not None:
        return False
    shown = frame.xpath("count(.//img[not(ancestor::noscript or starts-with(@src, 'data:'))])")
    return (shown <= 1 or frame.tag in ("figure", "picture")) and len(
        text_of(frame)
    ) < 2 * MAX_CAPTION


def _read(captions: list[HtmlElement], credits: list[HtmlElement]) -> tuple[str | None, str | None]:
    # An element named for both, as in `caption-and-credit`, is a credit only if nothing else is.
    credits = [e for e in credits if e.tag != "figcaption" and len(text_of(e)) < 150]
    credits = [e for e in credits if e not in captions] or credits
    credit = _spaced(credits[0]) if credits else ""
    texts = (
        tidy("".join(_spaced(e).rsplit(credit, 1))) if credit else _spaced(e) for e in captions
    )
    caption, ending = split_credit(next(filter(None, texts), "")[:MAX_CAPTION])
    credit = re.sub(rf"^{LABEL}", "", (credit or ending).strip("()[] "), flags=re.I).strip(" ,|")
    return caption or None, credit or None


def _spaced(element: HtmlElement) -> str:
    return re.sub(r" (?=[,.;:!?)]|’s\b)", "", tidy(" ".join(element.itertext())))


def split_credit(text: str) -> tuple[str, str]:
    text = re.sub(r"^(image )?caption[,:]? ", "", text, flags=re.I)
    text = re.sub(rf"\(\s*\)|(hide|toggle) caption|{LABEL}$", "", text, flags=re.I).strip()
    for ending in CREDIT_ENDINGS:
        if found := ending.search(text):
            return text[: found.start()].strip(" |/–—-"), found[1]
    return text.strip(" |/–—-"), ""
