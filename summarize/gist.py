"""The gist: the best noun phrase of each of the strongest chains."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from math import fsum, log
from typing import TYPE_CHECKING

from summarize.agreement import Agreement
from summarize.coreference import Chain
from summarize.mentions import Mention
from summarize.words import WEEKDAYS, terms, word_set, words_of

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

WORDS, CHARACTERS, PHRASES, PHRASE_WORDS = 12, 80, 4, 6
# Nouns of the reporting itself, and nouns that say nothing without their sentence.
EMPTY = word_set(
    """official authority spokesman spokeswoman spokesperson source statement reporter comment
    thing something anything nothing everything someone anyone everyone way time day week month year
    hour part lot number kind one percent cent place end series effort use fact side news"""
)
# These tell something only with a word before them: "two million people", "the tax bill".
VAGUE = word_set(
    """people man woman person country government state move decision plan report group member case
    issue leader president administration company city area world nation question resident service
    interview meeting law system policy action proposal court judge office team"""
)


def gist_of(chains: Sequence[Chain], agreement: Agreement, outlets: frozenset[str]) -> str:
    options = [
        (number, phrase, frozenset(terms(phrase)), _strength(chain), mention)
        for number, chain in enumerate(chains)
        for mention in chain
        if is_telling(mention, outlets)
        for phrase in _phrases(mention)
    ]
    chosen: list[tuple[Mention, str]] = []
    while options and len(chosen) < PHRASES:
        number, phrase, stems, _, mention = max(
            options, key=lambda option: _worth(option[2], agreement) * option[3]
        )
        chosen.append((mention, phrase))
        so_far = ", ".join(phrase for _, phrase in chosen)
        used = {number} | {other[0] for other in options if _is_named_in(other[4], stems)}
        options = [
            option
            for option in options
            if option[0] not in used
            and not _roots(option[2]) & _roots(stems)
            and len(f"{so_far} {option[1]}".split()) <= WORDS
            and len(f"{so_far}, {option[1]}") <= CHARACTERS
        ]
    return ", ".join(phrase for _, phrase in chosen)


def is_telling(mention: Mention, outlets: frozenset[str]) -> bool:
    """False for pronouns, times, outlets and the nouns of reporting."""
    head = mention.head
    return not (
        mention.pronoun
        or head.ent_type_ in ("DATE", "TIME", "ORDINAL", "PERCENT")
        or head.lemma_.lower() in EMPTY
        or head.lower_ in WEEKDAYS
        or "".join(mention.name_words) in outlets
    )


def outlet_names(sources: Sequence[str]) -> frozenset[str]:
    """The forms that a text may give to these outlets, without spaces, and the wire agencies."""
    names = {"ap", "associatedpress", "reuters", "afp", "agencefrancepresse"}
    for source in sources:
        labels = source.split(".") if " " not in source else [source]
        for label in labels[:-1] or labels:
            name = "".join(words_of(label))
            names |= {name, name.removeprefix("the")}
    return frozenset(names - {""})


def _strength(chain: Chain) -> float:
    articles = len({mention.article for mention in chain})
    return 1 + 0.15 * log(len(chain)) + 0.15 * log(articles)


def _worth(stems: frozenset[str], agreement: Agreement) -> float:
    """Words that headlines and leads stress count for a phrase; any other word counts against."""
    stress = fsum(
        agreement.in_titles.get(stem, 0) + 0.4 * agreement.weights.get(stem, 0) - 0.12
        for stem in stems
    )
    return stress / max(len(stems), 1) ** 0.35


def _roots(stems: frozenset[str]) -> set[str]:
    """Short enough that "Israel" and "Israeli" agree."""
    return {stem[:5] for stem in stems}


def _is_named_in(mention: Mention, stems: frozenset[str]) -> bool:
    return bool(mention.name) and mention.key in stems


def _phrases(mention: Mention) -> Iterator[str]:
    """The ways to quote a mention: its name, or its noun with its modifiers and complement."""
    head, doc = mention.head, mention.head.doc
    if mention.name:
        spans = [mention.name]
    else:
        start = _start(head, mention.core.start)
        bare = start == head.i
        spans = [] if bare and head.lemma_.lower() in VAGUE else [doc[start : head.i + 1]]
        if head.i + 1 < len(doc) and head.nbor().dep_ == "prep" and head.nbor().head.i == head.i:
            objects = [child for child in head.nbor().rights if child.dep_ == "pobj"]
            if objects and _completes(head.nbor(), objects[0]):
                longer = doc[start : objects[0].i + 1]
                spans = [longer] if head.nbor().lower_ == "of" and bare else [*spans, longer]
    for span in spans:
        if _is_clean(span):
            common = span[0].pos_ != "PROPN" and not span[0].ent_type_ and span[0].is_title
            opens = common and (span[0].is_sent_start or span[0].nbor(-1).is_space)
            yield span.text[0].lower() + span.text[1:] if opens else span.text


def _completes(preposition: Token, noun: Token) -> bool:
    return (
        preposition.lower_ in ("of", "on", "against", "for", "with", "in", "to")
        and noun.pos_ in ("NOUN", "PROPN")
        and noun.ent_type_ not in ("DATE", "TIME")
        and noun.lemma_.lower() not in EMPTY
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
    return start


def _is_clean(span: Span) -> bool:
    last = span.end < len(span.doc) and span.doc[span.end].text == "-" and not span[-1].whitespace_
    return (
        not last
        and len(span.text.split()) <= PHRASE_WORDS
        and bool(terms(span.text))
        and not re.search(r'["“”‘()\[\]\n:;—–]|,\s|^\W(?!\d)', span.text)
        and not any(token.pos_ == "PRON" or token.lower_ in WEEKDAYS for token in span)
    )
