"""The phrases that a gist may use, each with the features by which it is judged."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import log
from statistics import fmean
from typing import TYPE_CHECKING

from summarize.coreference import ROLES, Mention
from summarize.gist.phrases import FATES, HEDGES, spans_of, text_of
from summarize.gist.slots import slots_of
from summarize.gist.sources import Sources
from summarize.gist.spelling import Spelling
from summarize.text import Statement, terms, word_set

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

DETERMINER = re.compile(r"(?:\b(?:[Tt]he|[Aa]n?|of|its|his|her|their|\d+)|'s) $")
NOMINAL = ("NOUN", "PROPN", "NUM")
# Nouns of the reporting itself, and nouns that say little without their sentence.
VAGUE = word_set(
    """official authority spokesman spokeswoman spokesperson source statement reporter comment thing
    way time day week month year hour part lot number kind percent place end series effort use fact
    side news dozen hundred thousand million people man woman person country government state move
    decision plan report group member case issue leader administration company city area world
    nation question party club life action"""
)


@dataclass(frozen=True, eq=False)
class Option:
    """`chains` are those that it speaks for: its own, and those of the names within it."""

    text: str
    chains: frozenset[int]
    stems: frozenset[str]
    slots: frozenset[str]
    is_name: bool
    features: dict[str, float]


def options_of(
    sources: Sources, wanted: frozenset[str], is_outdated: Callable[[Statement], bool]
) -> Iterator[Option]:
    named = {m.head: number for number, chain in enumerate(sources.chains) for m in chain if m.name}
    tags = {(t.lower_, t.pos_) for doc, s in sources.parsed.items() if s.position >= 0 for t in doc}
    titled, led = _shares(sources.titles), _shares(sources.leads)
    outdated = set(filter(is_outdated, sources.quotable))
    for number, chain in enumerate(sources.chains):
        for mention in chain:
            statement = sources.parsed[mention.head.doc]
            if statement not in sources.quotable:
                continue
            for span in spans_of(mention, sources.spelling):
                text, slots = text_of(span, sources.spelling), slots_of(span)
                stems, noun = terms(text), (terms(mention.head.text) or [""])[-1]
                if text in VAGUE or not sources.words.issuperset(stems):
                    continue
                if statement.position < 0 and _may_hold_a_verb(span, sources.spelling, tags):
                    continue
                if statement.position < 0 and _joins_two_names(span, sources.spelling):
                    continue
                # A figure that neither the headline nor the summary gives would puzzle the reader.
                figures = {stem for stem in stems if stem[0].isdigit()}
                if figures and (statement in outdated or not figures <= sources.told):
                    continue
                features = {
                    "bias": 1.0,
                    "from a title": statement.position < 0,
                    "mentions": log(len(chain)),
                    "wanted": bool(slots & wanted),
                    **dict.fromkeys(sorted(slots), 1.0),
                    "in titles": fmean(titled[stem] for stem in stems),
                    "least in titles": min(titled[stem] for stem in stems),
                    "noun in titles": titled[noun],
                    "in leads": fmean(led[stem] for stem in stems),
                    **_use_features(text, stems, sources),
                    **_grammar_features(span, mention, tags),
                }
                chains = frozenset({number, *(named.get(token, number) for token in span)})
                is_name = mention.head.pos_ == "PROPN" and mention.head.ent_type_ != "EVENT"
                yield Option(text, chains, frozenset(stems), slots, is_name, features)


def _shares(statements: Sequence[Statement]) -> Counter[str]:
    counts = Counter(stem for each in statements for stem in each.stems)
    return Counter({stem: count / (len(statements) + 0.5) for stem, count in counts.items()})


def _use_features(text: str, stems: Sequence[str], sources: Sources) -> dict[str, float]:
    """What the story's unparsed text shows of these very words."""
    agreement, spelling, lowered = sources.agreement, sources.spelling, text.lower()
    uses = spelling.uses(text)
    before, after = spelling.attachment(text)
    weights = [agreement.weights.get(stem, 0) for stem in stems]
    return {
        "in the headline": fmean(stem in agreement.headline.stems for stem in stems),
        "in any titles": fmean(agreement.in_titles.get(stem, 0) for stem in stems),
        "whole in the headline": lowered in agreement.headline.text.lower(),
        "whole in titles": fmean(lowered in title.text.lower() for title in sources.titles),
        "whole in reports": len({use.report for use in uses}) / (spelling.reports + 1),
        "uses": log(1 + len(uses) / spelling.reports),
        "never in prose": not uses,
        "stress": fmean(weights),
        "least stress": min(weights),
        "bound to the word before": before,
        "bound to the word after": after,
        "lone report": len(sources.titles) == 1,
    }


def _may_hold_a_verb(span: Span, spelling: Spelling, tags: set[tuple[str, str]]) -> bool:
    """The parser often takes a title's verb for a noun, so the prose must bear each one out."""

    def is_noun(token: Token) -> bool:
        pair = span.doc[max(token.i - 1, 0) : token.i + 1]
        return (
            any((token.lower_, tag) in tags for tag in ("NOUN", "ADJ"))
            or (token.i > span.start and bool(spelling.uses(pair.text)))
            or any(DETERMINER.search(use.before) for use in spelling.uses(token.lower_))
        )

    doubtful = [t for t in span if t == span[-1] or t.lower_.endswith(("s", "ing", "ed"))]
    words = (t for t in doubtful if t.is_alpha and t.is_lower and t.lower_ not in FATES | HEDGES)
    return bool(tags) and not all(map(is_noun, words))


def _joins_two_names(span: Span, spelling: Spelling) -> bool:
    """A title drops the "that" of "tells Congress that Trump", so prose must have them together."""
    pairs = (span[at : at + 2] for at in range(len(span) - 1))
    return any(
        all(token.is_title and token.pos_ == "PROPN" and spelling.uses(token.text) for token in two)
        and not spelling.uses(two.text)
        for two in pairs
    )


def _grammar_features(span: Span, mention: Mention, tags: set[tuple[str, str]]) -> dict[str, float]:
    """`tags` has the parts of speech that the story's prose gives each word."""
    head, doc = mention.head, span.doc
    before, after = doc[max(span.start - 1, 0) : span.start], doc[span.end : span.end + 1]
    cut = {left.dep_ for left in head.lefts if left.i < span.start}
    common, lone = not mention.name, len(span) == 1
    vague = head.lemma_.lower() in VAGUE
    return {
        "length": log(len(span)),
        "long": len(span) > 4,
        "name": not common,
        "entity": any((e.start, e.end) == (span.start, span.end) for e in doc.ents),
        "lone noun": lone and common,
        "lone surname": lone and head.ent_type_ == "PERSON",
        "common word as a name": not common and head.lower_ in ROLES | VAGUE,
        "name in lower case": not common and head.is_lower,
        "vague noun": vague,
        "lone vague noun": vague and lone,
        "number": any(token.like_num for token in span),
        "ends in a number": span[-1].like_num,
        "preposition": any(token.pos_ == "ADP" for token in span[1:]),
        "owner": any(token.tag_ == "POS" for token in span),
        "verb": any(token.tag_ in ("VB", "VBP", "VBZ", "VBD") for token in span),
        "verb in prose": any((token.lower_, "VERB") in tags for token in span),
        "noun in prose": any((head.lower_, tag) in tags for tag in NOMINAL),
        "opens with an adverb or verb": span[0].pos_ in ("ADV", "VERB"),
        "opens with a stop word": span[0].is_stop and not span[0].like_num,
        "plural inside": any(token.tag_ == "NNS" and token.i < head.i for token in span),
        "name and plural": head.tag_ == "NNS" and head.i > 0 and head.nbor(-1).pos_ == "PROPN",
        "noun before": any(token.pos_ in NOMINAL for token in before),
        "noun after": common and any(token.pos_ in NOMINAL for token in after),
        "modifies": head.dep_ in ("compound", "nmod", "amod"),
        "of after": after.text == "of",
        "clause after": common and after.text in ("to", "that"),
        "subject": head.dep_.startswith("nsubj"),
        "object": head.dep_ == "dobj",
        "root": head.dep_ == "ROOT",
        "lateness": log(1 + span.start),
        **{f"without its {dep}": dep in cut for dep in ("compound", "amod", "nummod", "poss")},
    }
