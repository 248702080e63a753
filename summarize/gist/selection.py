"""The gist: who and what, in the best whole phrase of each of the passage's strongest chains."""

from collections.abc import Iterable
from math import prod
from operator import ge

from summarize.gist.options import Option
from summarize.ranker import Rankers

CHARACTERS, FEWEST_PHRASES, MOST_PHRASES = 75, 2, 3
# The chances from which a phrase counts as whole, and as a part of the news.
SURE = 0.88, 0.4
# A gist needs two phrases, and one that says what happened. Those may be less sure.
FAIR = 0.75, 0.25


def best_phrases(options: Iterable[Option], rankers: Rankers) -> list[Option]:
    """In the passage's order. None at all is better than a broken one."""
    chances = {
        option: [rankers[model].chance(option.features) for model in ("whole", "telling")]
        for option in options
    }
    ranked = sorted(chances, key=lambda option: -prod(chances[option]))
    fair, sure = (
        [each for each in ranked if all(map(ge, chances[each], bars))] for bars in (FAIR, SURE)
    )
    chosen = [option for option in fair if not option.is_name][:1]
    for option in fair:
        if (option in sure or len(chosen) < FEWEST_PHRASES) and _may_join(option, chosen):
            chosen.append(option)
    if len(chosen) == 1 and chosen[0].is_name:  # Its own chain may say who that is.
        chosen += [each for each in fair if not _repeats(each, chosen[0])][:1]
    # A name or a noun alone says nothing.
    if len(chosen) == 1 and (chosen[0].is_name or len(chosen[0].stems) == 1):
        return []
    return sorted(chosen, key=lambda option: option.place)


def _may_join(option: Option, chosen: list[Option]) -> bool:
    return (
        len(chosen) < MOST_PHRASES
        and len(", ".join(each.text for each in [*chosen, option])) <= CHARACTERS
        and not any(option.chains & each.chains or _repeats(option, each) for each in chosen)
    )


def _repeats(one: Option, other: Option) -> bool:
    """Words agree by their start, as "Thai" and "Thailand" do, or by their end, as "quake" does."""
    return any(
        a[:5] == b[:5]
        or (a[:4] == b[:4] and 4 in (len(a), len(b)))
        or (min(len(a), len(b)) >= 4 and (a.endswith(b) or b.endswith(a)))
        for a in one.stems
        for b in other.stems
    )
