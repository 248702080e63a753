"""What tells an article's kind: the manner of its title and text, and where it was filed."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from categorize.records.documents import OPENING_CHARACTERS, Document, counted_text

TITLE_CHARACTERS = 300
# Function words and punctuation are kept, since they carry the manner. Numbers are all alike.
_TOKEN = re.compile(r"[^\W\d_]+|\d[\d.,]*\d|\d|[?!:|\"'%$£€—–(]")
_SPELLINGS = tuple(zip("‘’“”„«»123456789", '\'\'"""""000000000', strict=True))
_WORD = re.compile(r"[^\W\d_]{2,}")

# How often each occurs in the text. Pooled, they need fewer examples than their single words.
# A string lists whole words.
STYLE: dict[str, str | re.Pattern[str]] = {
    "attribution": "said|told|according to|announced|reported|confirmed|statement",
    "narration": "says|tells|explains|recalls|adds",
    "weekdays": "monday|tuesday|wednesday|thursday|friday|saturday|sunday",
    "first person": "i|my|me",
    "second person": "you|your",
    "we": "we|our",
    "argument": "but|yet|though|perhaps|should|must|might|seem|seems|indeed|rather",
    "past": re.compile(r"ed\b"),
    "present": "is|are|it's|that's|there's",
    "adverbs": re.compile(r"ly\b"),
    "prices": re.compile(r"[$£€]0+(?:[.,]0+)?(?![0.,]|\s?[mbt](?:n|illion|rillion)?\b)"),
    "numbers": re.compile(r"0+"),
    "questions": re.compile(r"\?"),
}
# One pass finds all the listed words.
_STYLE_WORD = re.compile(rf"\W({'|'.join(s for s in STYLE.values() if isinstance(s, str))})\b")
_QUOTATION = re.compile(r'"[^"\n]*"')

_OPINION = re.compile(
    r"opinions?|op-?eds?|editorials?|comment(?:ary|isfree)?|column(?:ist)?s?|letters"
    r"|(?:guest|our) (?:view|essay|column)|letters? to the editor|the [\w ]{3,20} view on .*"
)
_LIVE_PLACE = re.compile(r"live(?:[- ]?(?:blogs?|news|updates?|coverage))?|the latest")
_LIVE_TITLE = re.compile(r"\blive(?: updates?\b| ?blog\b| coverage\b| ?[:|])|\bas it happened\b")


def term_groups(document: Document) -> dict[str, list[str]]:
    title, text = _parts(document)
    heading = ["^", *_TOKEN.findall(title), "$"]
    lead = _TOKEN.findall(text[:OPENING_CHARACTERS])
    return {
        "title": [*heading[1:-1], *map(" ".join, pairwise(heading))],
        "lead": [*lead, *map(" ".join, pairwise(lead))],
        "text": _TOKEN.findall(text),
        "place": _WORD.findall(" ".join(_places(document)).lower()),
    }


def style_of(documents: Sequence[Document]) -> np.ndarray:
    """Rates that a short text pulls towards zero, the text's length, and the title's shape."""
    rows = []
    for document in documents:
        title, text = _parts(document)
        unquoted = _QUOTATION.sub(" ", text)  # Those who are quoted say "I" in any kind of article.
        words = Counter(_STYLE_WORD.findall(f" {unquoted}"))
        counts = [
            sum(words[word] for word in sign.split("|"))
            if isinstance(sign, str)
            else len(sign.findall(unquoted))
            for sign in STYLE.values()
        ]
        rates = np.sqrt(np.array([*counts, text.count('"')]) / (len(text) / 1000 + 0.5))
        lengths = np.log1p([len(document.text[:12_000]) / 1000, len(title) / 50])
        rows.append([*rates, *lengths, not text, "?" in title, ":" in title])
    return np.array(rows)


def declared_kinds(document: Document) -> set[str]:
    """By the page's metadata, a label on its title, a folder of its address or its feed."""
    title = document.title[:TITLE_CHARACTERS].lower()
    labels = re.split(r":|\|| [-–—] ", title)
    places = [place.strip().lower() for place in (labels[0], *labels[1:][-2:], *_places(document))]
    signs = {
        "opinion": document.opinion or any(map(_OPINION.fullmatch, places)),
        "live": document.live
        or any(map(_LIVE_PLACE.fullmatch, places))
        or _LIVE_TITLE.search(title),
        "analysis": "analysis" in places,
    }
    return {kind for kind, sign in signs.items() if sign}


def _parts(document: Document) -> tuple[str, str]:
    whole = counted_text(document).lower()
    for mark, plain in _SPELLINGS:  # Beyond ASCII, `translate` is twenty times slower.
        whole = whole.replace(mark, plain)
    title, _, text = whole.partition("\n") if document.title.strip() else ("", "", whole)
    return title[:TITLE_CHARACTERS], text


def _places(document: Document) -> list[str]:
    return [*document.folders, *document.categories]
