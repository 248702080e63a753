"""The summarizer for one happening: cover what the reports agree on, in a readable order."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from summarize.agreement import Agreement, Feature
from summarize.candidates import Candidate

BEAM = 12
OVERRUN = 1.15
PAIR_WEIGHT = 0.6
# Each later sentence counts a little less, which brings the main facts forward.
PATIENCE = 0.92
LEAD_MARGINS = (0.25, 0.1, 0.04)
REPEATED_MEANING, REPEATED_WORDS, REPEATED_PAIRS = 0.8, 0.55, 3


@dataclass(frozen=True)
class Draft:
    sentences: tuple[Candidate, ...] = ()
    covered: frozenset[Feature] = frozenset()
    introduced: frozenset[str] = frozenset()
    length: int = 0
    value: float = 0.0


def summary_of(
    candidates: Sequence[Candidate], agreement: Agreement, words: int, stale: set[Candidate]
) -> tuple[Candidate, ...]:
    """Beam search over paragraphs. `stale` sentences were told before, and count for less."""
    if not agreement.lone:
        candidates = [each for each in candidates if not each.chatty] or candidates
    openers = [each for each in candidates if not each.leans]
    openers = [each for each in openers if not _strangers(each, Draft(), agreement)] or openers
    fitting = [each for each in openers if each.length <= words * OVERRUN]
    if not fitting:
        return tuple(sorted(openers, key=lambda each: each.position)[:1])
    appeal = {each: _appeal(each, agreement) * (0.5 if each in stale else 1) for each in fitting}
    best = max(appeal.values())
    beam = [
        _extended(Draft(), each, appeal[each], words)
        for each in fitting
        if appeal[each] >= 0.85 * best
    ]
    finished = list(beam)
    while beam:
        longer = [
            _extended(draft, each, _gain(each, draft, agreement) / (1 + (each in stale)), words)
            for draft in beam
            if draft.length < words
            for each in candidates
            if draft.length + each.length <= words * OVERRUN and _may_follow(each, draft, agreement)
        ]
        longer.sort(key=lambda draft: -draft.value / draft.length**0.5)
        beam = []
        for draft in longer:
            if not (_repeats(draft, agreement) or _strays(draft, agreement, words)):
                beam.append(draft)
            if len(beam) == BEAM:
                break
        finished += beam
    return max(finished, key=lambda draft: draft.value).sentences


def _extended(draft: Draft, sentence: Candidate, gain: float, words: int) -> Draft:
    within = min(1.0, (words - draft.length) / sentence.length)
    return Draft(
        (*draft.sentences, sentence),
        draft.covered | sentence.features,
        draft.introduced | sentence.introduces,
        draft.length + sentence.length,
        draft.value + gain * within * PATIENCE ** len(draft.sentences),
    )


def _appeal(sentence: Candidate, agreement: Agreement) -> float:
    """An opener should be its article's own, and tell what the headlines tell."""
    headline = fsum(agreement.in_titles.get(feature, 0) for feature in sentence.features)
    worth = _gain(sentence, Draft(), agreement) + headline
    return worth * (30 / max(sentence.length, 30)) ** 0.5 / (1 + 0.2 * min(sentence.position, 4))


def _gain(sentence: Candidate, draft: Draft, agreement: Agreement) -> float:
    gain = fsum(
        agreement.weights.get(feature, 0) * (1 if isinstance(feature, str) else PAIR_WEIGHT)
        for feature in sentence.features - draft.covered
    )
    gain *= (1 - 0.4 * sentence.quoted) * (0.4 if sentence.chatty else 1)
    if _continues(sentence, draft):
        return gain * (1.6 if agreement.lone else 1.1)
    if sentence.rough:
        gain *= 0.6
    if len(sentence.introduces & draft.introduced) > 1:
        gain *= 0.45
    if sentence.assumes - draft.covered:
        gain *= 0.4
    return gain * (0.7 if sentence.surnames - draft.introduced else 1)


def _continues(sentence: Candidate, draft: Draft) -> bool:
    place = (sentence.article, sentence.position - 1)
    return any((last.article, last.position) == place for last in draft.sentences[-1:])


def _strangers(sentence: Candidate, draft: Draft, agreement: Agreement) -> bool:
    """Does it use a bare surname that neither the summary nor the headlines have given?"""
    names = sentence.surnames - draft.introduced
    return any(not agreement.headlines_name(name) for name in names)


def _may_follow(sentence: Candidate, draft: Draft, agreement: Agreement) -> bool:
    if any(
        said.article == sentence.article and said.position >= sentence.position
        for said in draft.sentences
    ):
        return False
    if (sentence.leans or sentence.quoted > 0.6) and not _continues(sentence, draft):
        return False
    if sentence.presents & draft.covered and not agreement.lone:
        return False
    return not (_strangers(sentence, draft, agreement) or _contradicts(sentence, draft))


def _contradicts(sentence: Candidate, draft: Draft) -> bool:
    """Does it give another outlet's count of something that the summary has counted?"""
    return any(
        noun == counted and figure != given
        for said in draft.sentences
        if said.article != sentence.article
        for counted, given in said.counts
        for noun, figure in sentence.counts - said.counts
    )


def _strays(draft: Draft, agreement: Agreement, words: int) -> bool:
    """Is the last sentence about something else, as a teaser for another story is?"""
    *_, previous, last = draft.sentences
    follows = (last.article, last.position) == (previous.article, previous.position + 1)
    if follows:
        return False
    # A summary that is still short may take a fact that only one report has.
    short = draft.length - last.length < words / 2
    return not (
        agreement.is_relevant(last.text) and (short or agreement.is_echoed(last.text, last.article))
    )


def _repeats(draft: Draft, agreement: Agreement) -> bool:
    """Does the last sentence say again what the others said?"""
    *before, last = draft.sentences
    stems = {feature for feature in last.features if isinstance(feature, str)}
    old = last.features & frozenset().union(*(each.features for each in before))
    if len(old & stems) >= REPEATED_WORDS * len(stems) or len(old - stems) > REPEATED_PAIRS:
        return True
    # Two outlets' opening sentences tell the same news, however their words differ.
    return any(
        agreement.vector(last.text) @ agreement.vector(each.text)
        >= REPEATED_MEANING
        - (0 if last.article == each.article else LEAD_MARGINS[min(last.position, 2)])
        for each in before
    )
