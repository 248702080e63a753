"""The gist: who, what and where, in the best whole phrase of each of the strongest chains."""

from collections.abc import Callable, Mapping, Sequence
from math import fsum
from statistics import fmean

import numpy as np

from summarize.gist.options import Option, options_of
from summarize.gist.slots import wanted_slots
from summarize.gist.sources import Sources
from summarize.gist.weights import columns, gist_rankers
from summarize.ranker import Ranker
from summarize.text import Statement, terms

CHARACTERS, PHRASES = 75, 6
# The chances from which a phrase counts as whole, and its words as part of the news.
WHOLE, TELLING = 0.25, 0.12
# In words of the news, the worth of filling a slot that the topic wants, and of telling what.
SLOT, TOLL, WHAT = 0.1, 0.6, 0.5
BEAM = 48
# A name that neither headline nor opener has is still of the news if this share of titles has it.
IN_TITLES = 0.4


def gist_of(
    sources: Sources, topics: Sequence[str], event: str, is_outdated: Callable[[Statement], bool]
) -> str:
    wanted = wanted_slots(topics, event)
    options = [own for own in options_of(sources, wanted, is_outdated) if _is_news(own, sources)]
    phrases = best_phrases(options, wanted, gist_rankers())
    titles = [terms(each.text) for each in (sources.agreement.headline, *sources.titles)]
    return ", ".join(p.text for p in sorted(phrases, key=lambda p: _place(p, titles)))


def best_phrases(
    phrases: Sequence[Option], wanted: frozenset[str], rankers: Mapping[str, Ranker]
) -> tuple[Option, ...]:
    """Those that together are expected to hold the most words of the news."""
    from scipy.special import expit

    if not phrases:
        return ()
    features = columns([phrase.features for phrase in phrases])
    whole, telling = (expit(rankers[name].scores(features)) for name in ("whole", "telling"))
    gains = np.sqrt(whole) * telling * [len(phrase.stems) for phrase in phrases]
    fit = (whole >= WHOLE) & (telling >= TELLING)
    best = {phrases[n].text: n for n in np.argsort(gains, kind="stable") if fit[n]}
    worth = {phrases[n]: gains[n] for n in best.values()}

    def value(draft: Sequence[Option]) -> float:
        filled = wanted.intersection(slot for phrase in draft for slot in phrase.slots)
        what = any(not phrase.is_name and "toll" not in phrase.slots for phrase in draft)
        bonus = fsum(TOLL if slot == "toll" else SLOT for slot in filled) + WHAT * what
        return fsum(map(worth.__getitem__, draft)) + bonus

    drafts: dict[tuple[Option, ...], float] = {(): 0}
    for phrase in sorted(worth, key=lambda phrase: -value([phrase])):
        drafts |= {(*d, phrase): value((*d, phrase)) for d in drafts if _may_join(phrase, d)}
        drafts = dict(sorted(drafts.items(), key=lambda item: -item[1])[:BEAM])
    return next(iter(drafts))


def _is_news(phrase: Option, sources: Sources) -> bool:
    """With no verb to tie it, a name from the background would read as a party to the news."""
    opens = not phrase.stems.isdisjoint(sources.opening)
    return not phrase.is_name or opens or phrase.features["in titles"] >= IN_TITLES


def _may_join(phrase: Option, draft: Sequence[Option]) -> bool:
    return (
        len(draft) < PHRASES
        and len(", ".join(each.text for each in [*draft, phrase])) <= CHARACTERS
        and not any(phrase.chains & each.chains or _repeats(phrase, each) for each in draft)
    )


def _repeats(one: Option, other: Option) -> bool:
    """Words agree by their start, as "Thai" and "Thailand" do, or by their end, as "quake" does."""
    return bool({"toll", "sum"} & one.slots & other.slots) or any(
        a[:5] == b[:5]
        or (a[:4] == b[:4] and 4 in (len(a), len(b)))
        or (min(len(a), len(b)) >= 4 and (a.endswith(b) or b.endswith(a)))
        for a in one.stems
        for b in other.stems
    )


def _place(phrase: Option, titles: Sequence[list[str]]) -> float:
    """Phrases stand as the headlines have them, which tends to be who, what, where."""
    places = [
        at / len(title) for title in titles for at, stem in enumerate(title) if stem in phrase.stems
    ]
    return fmean(places or [1])
