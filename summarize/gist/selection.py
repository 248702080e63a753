"""The gist: the best noun phrase of each of the strongest chains."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum, log
from statistics import fmean

from summarize.coreference import Chain
from summarize.gist.phrase_filter import PhraseFilter
from summarize.gist.phrases import is_telling, spans_of, text_of
from summarize.gist.roles import roles_of, wanted_roles
from summarize.gist.spelling import Spelling
from summarize.text import Agreement, Statement, terms

WORDS, CHARACTERS, PHRASES = 12, 75, 6
# A common noun alone counts for less.
BARE_NOUN = 0.6
LEAD_WEIGHT, HEADLINE_WEIGHT, WORD_COST, CHAIN_WEIGHT = 0.3, 0.2, 0.1, 0.03
# In headline words, what a phrase gains for filling a role that the topic wants.
ROLE_BONUS, TOLL_BONUS = 0.5, 3.0
IN_SUMMARY, RARE_PAIR, RARE_FIGURE = 1.15, 0.05, 1.0
PHRASE_COST, FULLER_NAME = 0.03, 0.05
BEAM, OPTIONS = 8, 40


@dataclass(frozen=True)
class Phrase:
    """`chains` are those that it speaks for: its own, and those of the names within it."""

    text: str
    chains: frozenset[int]
    stems: frozenset[str]
    roles: frozenset[str]
    worth: float


def gist_of(
    chains: Sequence[Chain],
    agreement: Agreement,
    spelling: Spelling,
    summary: Sequence[Statement],
    topics: Sequence[str],
    event: str,
) -> str:
    wanted = wanted_roles(topics, event)

    def value(phrases: Sequence[Phrase]) -> float:
        filled = wanted & frozenset().union(*(phrase.roles for phrase in phrases))
        bonus = fsum(TOLL_BONUS if role == "toll" else ROLE_BONUS for role in filled)
        return fsum(phrase.worth - PHRASE_COST for phrase in phrases) + bonus

    found = sorted(_options(chains, agreement, spelling, summary), key=lambda phrase: phrase.worth)
    distinct = {phrase.text: phrase for phrase in found}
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
        and not any(phrase.chains & each.chains or _share_a_root(phrase, each) for each in draft)
    )


def _share_a_root(one: Phrase, other: Phrase) -> bool:
    """So that "Israeli" and "Israel" agree, and "Thai" and "Thailand"."""
    return any(
        a[:5] == b[:5] or (a[:4] == b[:4] and 4 in (len(a), len(b)))
        for a in one.stems
        for b in other.stems
    )


def _place(phrase: Phrase, titles: Sequence[list[str]]) -> float:
    """Phrases stand as the headlines have them, which tends to be who, what, where."""
    places = [
        at / len(title) for title in titles for at, stem in enumerate(title) if stem in phrase.stems
    ]
    return fmean(places or [1])


def _options(
    chains: Sequence[Chain], agreement: Agreement, spelling: Spelling, summary: Sequence[Statement]
) -> Iterator[Phrase]:
    named = {m.head: number for number, chain in enumerate(chains) for m in chain if m.name}
    phrase_filter = PhraseFilter(agreement, spelling, summary)
    for number, chain in enumerate(chains):
        articles = len({mention.article for mention in chain})
        strength = 1 + CHAIN_WEIGHT * log(len(chain) * articles)
        for mention in chain:
            for span in spans_of(mention) if is_telling(mention, spelling) else ():
                text = text_of(span, spelling)
                worth = _worth(terms(text), agreement) * strength
                if worth <= 0 or not phrase_filter.passes(text, span, mention):
                    continue
                worth *= IN_SUMMARY if any(text in each.text for each in summary) else 1
                worth *= BARE_NOUN if len(span) == 1 and text.islower() else 1
                worth += FULLER_NAME * (mention.head.ent_type_ == "PERSON" and len(span) > 1)
                yield Phrase(
                    text=text,
                    chains=frozenset({number, *(named.get(token, number) for token in span)}),
                    stems=frozenset(terms(text)),
                    roles=roles_of(span),
                    worth=worth,
                )


def _worth(stems: Sequence[str], agreement: Agreement) -> float:
    """Words that headlines and leads stress count for a phrase; any other word counts against."""
    worth = fsum(
        agreement.in_titles.get(stem, 0)
        + LEAD_WEIGHT * agreement.weights.get(stem, 0)
        + HEADLINE_WEIGHT * (stem in agreement.headline.stems)
        - WORD_COST
        for stem in set(stems)
    )
    # One report's turn of phrase may be a flourish or a bad parse, and its figure a side issue.
    few = (len(agreement.reports) + 2) // 5
    pairs = (pair for pair in pairwise(stems) if pair not in agreement.headline.features)
    worth -= RARE_PAIR * sum(agreement.report_count[pair] <= few for pair in pairs)
    figures = [stem for stem in stems if stem[0].isdigit() and stem not in agreement.headline.stems]
    return worth - RARE_FIGURE * sum(agreement.weights.get(stem, 0) < 0.3 for stem in figures)
