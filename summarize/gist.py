"""The gist: the best noun phrase of each of the strongest chains."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum, log
from statistics import fmean

from summarize.agreement import Agreement
from summarize.coreference import Chain
from summarize.phrases import is_telling, spans_of, text_of
from summarize.roles import roles_of, wanted_roles
from summarize.spelling import Spelling
from summarize.words import terms

WORDS, CHARACTERS, PHRASES = 12, 78, 5
# A common noun alone counts for less, and only if this share of the headlines use it.
BARE_NOUN, HEADLINE_NOUN = 0.6, 0.2
LEAD_WEIGHT, HEADLINE_WEIGHT, WORD_COST, CHAIN_WEIGHT = 0.4, 0.15, 0.15, 0.1
# The share of a word's worth that a phrase gains for filling a role that the topic wants.
ROLE_BONUS = 0.5
BEAM, OPTIONS = 8, 40


@dataclass(frozen=True)
class Phrase:
    """`chains` are those that it speaks for: its own, and those of the names within it."""

    text: str
    chains: frozenset[int]
    stems: frozenset[str]
    roots: frozenset[str]
    roles: frozenset[str]
    worth: float


def gist_of(
    chains: Sequence[Chain],
    agreement: Agreement,
    spelling: Spelling,
    topics: Sequence[str],
    event: str,
) -> str:
    wanted = wanted_roles(topics, event)

    def value(phrases: Sequence[Phrase]) -> float:
        filled = wanted & frozenset().union(*(phrase.roles for phrase in phrases))
        return fsum(phrase.worth for phrase in phrases) + ROLE_BONUS * len(filled)

    found = sorted(_options(chains, agreement, spelling), key=lambda phrase: phrase.worth)
    distinct = {phrase.text: phrase for phrase in found if phrase.worth > 0}
    options = sorted(distinct.values(), key=lambda phrase: -value([phrase]))[:OPTIONS]
    drafts: list[tuple[Phrase, ...]] = [()]
    for phrase in options:
        drafts += [(*draft, phrase) for draft in drafts if _may_join(phrase, draft)]
        drafts = sorted(drafts, key=value, reverse=True)[: BEAM * PHRASES]
    titles = [terms(title.text) for title in agreement.titles]
    return ", ".join(p.text for p in sorted(drafts[0], key=lambda p: _place(p, titles)))


def _may_join(phrase: Phrase, draft: Sequence[Phrase]) -> bool:
    gist = ", ".join(each.text for each in [*draft, phrase])
    return (
        len(draft) < PHRASES
        and len(gist) <= CHARACTERS
        and len(gist.split()) <= WORDS
        and not any(phrase.chains & each.chains or phrase.roots & each.roots for each in draft)
    )


def _place(phrase: Phrase, titles: Sequence[list[str]]) -> float:
    """Phrases stand as the headlines have them, which tends to be who, what, where."""
    places = [
        at / len(title) for title in titles for at, stem in enumerate(title) if stem in phrase.stems
    ]
    return fmean(places or [1])


def _options(chains: Sequence[Chain], agreement: Agreement, spelling: Spelling) -> Iterator[Phrase]:
    named = {m.head: number for number, chain in enumerate(chains) for m in chain if m.name}
    for number, chain in enumerate(chains):
        articles = len({mention.article for mention in chain})
        strength = 1 + CHAIN_WEIGHT * log(len(chain) * articles)
        for mention in chain:
            for span in spans_of(mention) if is_telling(mention, spelling) else ():
                if any(token.is_upper and spelling.is_common(token.text) for token in span[:1]):
                    continue
                text = text_of(span, spelling)
                stems = frozenset(terms(text))
                worth = _worth(stems, agreement) * strength
                if len(span) == 1 and text.islower():
                    if agreement.in_titles.get(mention.key, 0) < HEADLINE_NOUN:
                        continue
                    worth *= BARE_NOUN
                yield Phrase(
                    text=text,
                    chains=frozenset({number, *(named.get(token, number) for token in span)}),
                    stems=stems,
                    # Short enough that "Israel" and "Israeli" agree.
                    roots=frozenset(stem[:5] for stem in stems),
                    roles=roles_of(span),
                    worth=worth,
                )


def _worth(stems: frozenset[str], agreement: Agreement) -> float:
    """Words that headlines and leads stress count for a phrase; any other word counts against."""
    return fsum(
        agreement.in_titles.get(stem, 0)
        + LEAD_WEIGHT * agreement.weights.get(stem, 0)
        + HEADLINE_WEIGHT * (stem in agreement.headline.stems)
        - WORD_COST
        for stem in stems
    )
