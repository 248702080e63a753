"""The gist: the best noun phrase of each of the strongest chains."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum, log
from typing import TYPE_CHECKING

from summarize.agreement import Agreement
from summarize.coreference import Chain
from summarize.mentions import Mention, is_shouted
from summarize.words import WEEKDAYS, terms, word_set, words_of

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

WORDS, CHARACTERS, PHRASES, PHRASE_WORDS = 12, 80, 5, 6
# A common noun alone counts for less, and only if this share of the headlines use it.
BARE_NOUN, HEADLINE_NOUN = 0.75, 0.2
# Nouns of the reporting itself, and nouns that say nothing without their sentence.
EMPTY = word_set(
    """official authority spokesman spokeswoman spokesperson source statement reporter comment
    thing something anything nothing everything someone anyone everyone way time day week month year
    hour part lot number kind one percent cent place end series effort use fact side news
    text dozen"""
)
FILLER = word_set("new former many several some recent latest local top more most")
# These tell something only with a word before them: "two million people", "the tax bill".
VAGUE = word_set(
    """people man woman person country government state move decision plan report group member case
    issue leader president administration company city area world nation question resident service
    interview meeting law system policy action proposal court judge office team"""
)


@dataclass(frozen=True)
class Phrase:
    """`chains` are those that it speaks for: its own, and those of the names within it."""

    text: str
    chains: frozenset[int]
    roots: frozenset[str]
    worth: float


def gist_of(chains: Sequence[Chain], agreement: Agreement, outlets: frozenset[str]) -> str:
    options = sorted(_options(chains, agreement, outlets), key=lambda phrase: -phrase.worth)
    chosen: list[Phrase] = []
    for phrase in options:
        gist = ", ".join(each.text for each in [*chosen, phrase])
        repeats = any(phrase.chains & each.chains or phrase.roots & each.roots for each in chosen)
        if not repeats and len(gist.split()) <= WORDS and len(gist) <= CHARACTERS:
            chosen.append(phrase)
        if len(chosen) == PHRASES or (chosen and phrase.worth <= 0):
            break
    return ", ".join(phrase.text for phrase in chosen)


def _options(
    chains: Sequence[Chain], agreement: Agreement, outlets: frozenset[str]
) -> Iterator[Phrase]:
    named = {
        (mention.article, mention.head.i): number
        for number, chain in enumerate(chains)
        for mention in chain
        if mention.name
    }
    for number, chain in enumerate(chains):
        strength = _strength(chain)
        quiet = {mention.key for mention in chain if mention.head.text[1:].islower()}
        for mention in chain:
            if mention.head.is_upper and mention.key in quiet:
                continue
            for span in _spans(mention) if is_telling(mention, outlets) else ():
                stems = frozenset(terms(span.text))
                within = {named.get((mention.article, token.i), number) for token in span}
                worth = _worth(stems, agreement) * strength
                if len(span) == 1 and not mention.name:
                    if agreement.in_titles.get(mention.key, 0) < HEADLINE_NOUN:
                        continue
                    worth *= BARE_NOUN
                yield Phrase(_text(span), frozenset({number, *within}), _roots(stems), worth)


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


def _roots(stems: frozenset[str]) -> frozenset[str]:
    """Short enough that "Israel" and "Israeli" agree."""
    return frozenset(stem[:5] for stem in stems)


def _spans(mention: Mention) -> list[Span]:
    """The ways to quote a mention: its name, or its noun with its modifiers and complement."""
    head, doc = mention.head, mention.head.doc
    if mention.name:
        spans = [mention.name]
    else:
        start = _start(head, mention.core.start)
        bare = start == head.i
        plain = all(token.lower_ in FILLER for token in doc[start : head.i])
        spans = [] if plain and head.lemma_.lower() in VAGUE else [doc[start : head.i + 1]]
        if head.i + 1 < len(doc) and head.nbor().dep_ == "prep" and head.nbor().head.i == head.i:
            objects = [child for child in head.nbor().rights if child.dep_ == "pobj"]
            if objects and _completes(head.nbor(), objects[0]):
                longer = doc[start : objects[0].i + 1]
                spans = [longer] if head.nbor().lower_ == "of" and bare else [*spans, longer]
    return [span for span in spans if _is_clean(span)]


def _text(span: Span) -> str:
    """Without the capital that it has only for opening a sentence."""
    first = span[0]
    common = first.pos_ != "PROPN" and first.ent_type_ in ("", "CARDINAL") and first.is_title
    opens = common and (first.is_sent_start or first.nbor(-1).is_space)
    return span.text[0].lower() + span.text[1:] if opens else span.text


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
        and not any(map(is_shouted, span))
        and span[0].pos_ != "PART"
        and span[0].lower_ not in ("to", "of", "one")
        and not any(token.tag_ in ("VB", "VBP", "VBZ") for token in span)
        and bool(terms(span.text))
        and not re.search(r'["“”‘()\[\]\n:;—–]|,\s|^\W(?!\d)', span.text)
        and not any(token.pos_ == "PRON" or token.lower_ in WEEKDAYS for token in span)
    )
