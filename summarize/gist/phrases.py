"""The ways in which a gist may quote a mention. Which of them read well is left to the model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from summarize.coreference import Mention, is_emphatic_caps
from summarize.gist.spelling import Spelling
from summarize.text import WEEKDAYS, quantities_in, terms, word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

PHRASE_WORDS = 7
NOUNS, TIMES = ("NOUN", "PROPN"), ("DATE", "TIME")
FATES = word_set("dead killed injured wounded missing arrested charged")
# Without these a phrase would claim more than its report does.
HEDGES = word_set(
    """alleged suspected possible potential proposed planned former ex fake false failed attempted
    reported apparent purported accused supposed likely expected no"""
)
# Two parts that may be one name: "House of the Dragon", "Toy Story 5".
PUNCTUATED = re.compile(r"""["“”‘()\[\]\n:;—|?]|,\s|\s['’–-]|[^s]['’]\s|^[^\w$£€]|\d[-–]\d+$""")
LINKED = re.compile(
    r"(?=\b([A-Z][\w'’]*)( (?:(?:of|the|for|de[il]?|in the|of the) )?)([A-Z]\w*|\d+\b(?![-–])))"
)
# They are one if the prose has the two together in this share of the uses of either.
BOUND = 0.7


def spans_of(mention: Mention, spelling: Spelling) -> Iterator[Span]:
    """Its noun with all or the nearest of its modifiers, and with or without what follows it."""
    head, doc = mention.head, mention.head.doc
    if mention.pronoun or head.ent_type_ in (*TIMES, "ORDINAL", "PERCENT"):
        return
    if head.ent_type_ != "GPE" and spelling.is_outlet((mention.name or head).text):
        return
    starts = {mention.name.start if mention.name else head.i}
    starts |= {left.left_edge.i + (left.left_edge.tag_ in ("DT", "WP$")) for left in head.lefts}
    if hedges := [token.i for token in doc[head.left_edge.i : head.i] if token.lower_ in HEDGES]:
        starts = {start for start in starts if mention.name or start <= hedges[0]} | {hedges[0]}
    spans = {
        widened(doc[start:end], spelling)
        for start in starts
        if start <= head.i
        for end in (mention.core.end, *_complements(head, doc[start : mention.core.end]))
    }
    whole = (span for span in spans if _is_whole(span) and not _cuts_a_name(span, spelling))
    yield from sorted(whole, key=lambda span: (span.start, span.end))


def widened(span: Span, spelling: Spelling) -> Span:
    """Made to take in the whole of any word, figure or name that it cuts."""
    joined, start, end = _joined(span.doc, spelling), span.start, span.end
    while start in joined:
        start -= 1
    while end in joined:
        end += 1
    return span.doc[start:end]


def text_of(span: Span, spelling: Spelling) -> str:
    """Without the capitals that it has only for opening a sentence, or an article: "AT least"."""
    first, text = span[0], span.text
    if first.i == 0 and first.is_upper and first.is_stop and first.pos_ != "PROPN":
        return first.lower_ + text[len(first) :]
    if not first.is_title or any(token.is_alpha for token in span.doc[: span.start]):
        return text
    named = first.pos_ == "PROPN" or first.ent_type_ not in ("", "CARDINAL")
    common = spelling.is_common(first.text) or not (named or spelling.is_proper(first.text))
    inside = len(span) > 1 and any(use.before.endswith(" ") for use in spelling.uses(text))
    office = len(span) > 1 and span[1].ent_type_ == "PERSON"
    return text[0].lower() + text[1:] if common and not (inside or office) else text


@lru_cache(maxsize=16)
def _joined(doc: Doc, spelling: Spelling) -> set[int]:
    """The tokens that must not be parted from the one before."""
    text = doc.text
    ranges = [word.span() for word in re.finditer(r"[\w$£€]+(?:[-–./&]\w+)*\+?", text)]
    ranges += [(each.start, each.end) for each in quantities_in(text) if each.hedge]
    ranges += [each.span() for each in re.finditer(r"(?i)magnitude[- ]\d\.\d \w+", text)]
    for link in LINKED.finditer(text):
        together = len(spelling.uses("".join(link.groups())))
        parts = [len(spelling.uses(link[1])), len(spelling.uses(link[3]))]
        # A title goes with a name without being part of it, and a number is common everywhere.
        apart = parts[0] if link[3].isdigit() else max(parts) if link[2] == " " else min(parts)
        if together >= max(2, BOUND * apart):
            ranges.append((link.start(1), link.end(3)))
    return {token.i for token in doc if any(start < token.idx < end for start, end in ranges)}


def _complements(head: Token, span: Span) -> Iterator[int]:
    """Where it ends with a number, a fate, or the object of its preposition."""
    for after in span.doc[span.end : span.end + 1]:
        passive = not any(right.dep_ == "dobj" for right in after.rights)
        if (after.lower_ in FATES and passive and any(token.like_num for token in span)) or (
            after.head == head and after.dep_ == "nummod" and after.is_digit
        ):
            yield span.end + 1
        elif after.head == head and after.dep_ == "prep" and after.pos_ == "ADP":
            nouns = (t for t in after.rights if t.pos_ in NOUNS and t.ent_type_ not in TIMES)
            for noun in nouns:
                rest = span.doc[noun.i + 1 :][:1]
                if not any(t.pos_ == "NOUN" or t.lower_ in ("of", "and") for t in rest):
                    yield noun.i + 1


def _cuts_a_name(span: Span, spelling: Spelling) -> bool:
    """As "Oil activists" does, of "Just Stop Oil". A person may go without a title."""
    before, after = span.doc[max(span.start - 1, 0) : span.start], span.doc[span.end :][:1]
    person = span[0].ent_type_ == "PERSON" and span[0].ent_iob_ == "B"
    named = any(t.is_title and spelling.is_proper(t.text) and t.pos_ != "ADJ" for t in before)
    return (
        (span[0].is_title and named and not person)
        or (span[0].is_digit and any(token.pos_ in NOUNS for token in before))
        or (span[-1].is_title and any(t.is_title and t.lower_ not in WEEKDAYS for t in after))
        or (span.root.ent_type_ != "GPE" and after.text in ("'s", "’s"))
    )


def _is_whole(span: Span) -> bool:
    return (
        len(span.text.split()) <= PHRASE_WORDS
        and span[0].pos_ not in ("PART", "SCONJ", "CCONJ", "AUX")
        and (span[-1].pos_ in (*NOUNS, "NUM") or span[-1].lower_ in FATES)
        and [token.tag_ for token in span[:2]] != ["RB", "VBG"]
        and span[-1].lower_ != "others"
        and bool(terms(span.text))
        and not PUNCTUATED.search(span.text)
        and not any(
            token.pos_ == "PRON" or token.lower_ in WEEKDAYS or is_emphatic_caps(token)
            for token in span
        )
    )
