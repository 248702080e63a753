"""The ways in which a gist may quote a mention."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from summarize.coreference import ROLES, Mention, is_emphatic_caps
from summarize.gist.spelling import Spelling
from summarize.text import SCALES, WEEKDAYS, terms, word_set

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

PHRASE_WORDS = 6
# Nouns of the reporting itself, and nouns that say nothing without their sentence.
EMPTY = word_set(
    """official authority spokesman spokeswoman spokesperson source statement reporter comment
    thing something anything nothing everything someone anyone everyone way time day week month year
    hour part lot number kind one percent cent place end series effort use fact side news
    text dozen set"""
)
PREPOSITIONS = word_set("of on against for with in to over from into at")
TITLES = word_set(
    "president senator sen. rep. governor gov. mayor judge king queen prince pope sheriff"
)
FATES = word_set("dead killed injured wounded missing")
# Without these a phrase would claim more than its report does.
HEDGES = word_set(
    """alleged suspected possible potential proposed planned former fake false failed attempted
    reported apparent purported accused supposed likely expected"""
)
FILLER = word_set("new former many several some recent latest local top more most prime")
# These tell something only with a word before them: "two million people", "the tax bill".
VAGUE = word_set(
    """people man woman person country government state move decision plan report group member case
    issue leader president administration company city area world nation question resident service
    interview meeting law system policy action proposal court judge office team relation tie
    entry list citizen minister cut"""
)


def is_telling(mention: Mention, spelling: Spelling) -> bool:
    """False for pronouns, times, outlets and the nouns of reporting."""
    head = mention.head
    return not (
        mention.pronoun
        or head.ent_type_ in ("DATE", "TIME", "ORDINAL", "PERCENT")
        or head.lemma_.lower() in EMPTY
        or head.lower_ in WEEKDAYS
        or (head.dep_ == "ROOT" and head.doc[head.i + 1 : head.i + 2].text == "that")
        or (mention.name and head.ent_type_ != "GPE" and spelling.is_outlet(mention.name.text))
    )


def spans_of(mention: Mention) -> list[Span]:
    """Its name, or its noun with all or the nearest of its modifiers, and with its complement."""
    head, doc = mention.head, mention.head.doc
    if mention.name:
        office = head.lower_ in ROLES | TITLES and head.ent_type_ != "PERSON"
        spans = [] if office or mention.name.text.lower() in VAGUE else [mention.name]
        title = doc[mention.name.start - 1]
        if mention.name.start and title.is_title and title.lower_ in TITLES and not title.n_lefts:
            spans.append(doc[title.i : mention.name.end])
        return [span for span in spans if _is_clean(span)]
    after = doc[head.i + 1] if head.i + 1 < len(doc) else head
    objects = [child for child in after.rights if child.dep_ == "pobj" and after.head == head]
    completed = bool(objects) and _completes(after, objects[0])
    spans = []
    for start in _starts(head, mention.core.start):
        bare = start == head.i
        plain = all(token.lower_ in FILLER for token in doc[start : head.i])
        counted = any(token.like_num for token in doc[start : head.i])
        if after.lower_ in FATES and counted:
            spans.append(doc[start : head.i + 2])
        elif head.is_title and head.lower_ in ROLES:
            continue
        elif not (plain and head.lemma_.lower() in VAGUE) and not (bare and after.lower_ == "of"):
            spans.append(doc[start : head.i + 1])
        if completed:
            spans.append(doc[start : objects[0].i + 1])
    return [span for span in spans if _is_clean(span)]


def _starts(head: Token, edge: int) -> list[int]:
    """At a named owner, at the first modifier, or after an adjective that can be spared."""
    doc, first = head.doc, _start(head, edge)
    starts = [first]
    for left in head.lefts:
        if left.dep_ == "poss" and left.pos_ == "PROPN" and left.right_edge.i + 1 == first:
            starts.append(left.left_edge.i + (left.left_edge.tag_ == "DT"))
        spare = left.dep_ == "amod" and left.lower_ not in HEDGES and doc[left.i].whitespace_
        if spare and left.left_edge.i == max(starts) and doc[left.i + 1].is_alpha:
            starts.append(left.i + 1)
    return starts


def text_of(span: Span, spelling: Spelling) -> str:
    """Without the capital that it has only for opening a sentence."""
    first = span[0]
    common = first.pos_ != "PROPN" and first.ent_type_ in ("", "CARDINAL")
    common = (common and not spelling.is_proper(first.text)) or (
        spelling.is_common(first.text) and not (len(span) > 1 and span[1].is_title)
    )
    opens = first.is_title and not any(token.is_alpha for token in span.doc[: span.start])
    lone = len(span) == 1 and first.is_title and spelling.is_common(first.text)
    return span.text[0].lower() + span.text[1:] if (common and opens) or lone else span.text


def _completes(preposition: Token, noun: Token) -> bool:
    return (
        preposition.lower_ in PREPOSITIONS
        and noun.pos_ in ("NOUN", "PROPN")
        and noun.ent_type_ not in ("DATE", "TIME")
        and noun.lemma_.lower() not in EMPTY
        and (preposition.lower_ != "from" or noun.pos_ == "PROPN")
        and not any(right.dep_ == "prep" and right.lower_ == "of" for right in noun.rights)
    )


def _start(head: Token, edge: int) -> int:
    """Where a phrase begins once its article, owner and anything before a comma are dropped."""
    doc, start = head.doc, head.i
    while start > edge:
        token = doc[start - 1]
        hyphenated = token.text == "-" or doc[start].text == "-"
        stops = token.tag_ in ("DT", "PRP$", "POS", "CC", "WP$") or token.is_punct
        if (stops and not hyphenated) or token.lower_ in ("other", "such", "same", "own"):
            break
        start -= 1
    return start - (start > 0 and doc[start].lower_ == "least")


def _is_clean(span: Span) -> bool:
    following = span.doc[span.end].tag_ if span.end < len(span.doc) else ""
    last = span.end < len(span.doc) and span.doc[span.end].text == "-" and not span[-1].whitespace_
    return (
        not last
        and not (span[-1].pos_ == "NOUN" and following in ("NN", "NNS") and len(span) == 1)
        and len(span.text.split()) <= PHRASE_WORDS
        and not any(map(is_emphatic_caps, span))
        and span[0].pos_ not in ("PART", "SCONJ")
        and not (span[0].pos_ == "ADV" and span[0].lower_.endswith("ly") and len(span) == 2)
        and span[0].lower_ not in ("to", "of", "one", *SCALES)
        and not any(token.tag_ in ("VB", "VBP", "VBZ") for token in span)
        and bool(terms(span.text))
        and not re.search(r'["“”‘()\[\]\n:;—–]|,\s|^\W(?!\d)', span.text)
        and not any(token.pos_ == "PRON" or token.lower_ in WEEKDAYS for token in span)
    )
