"""Whether two stories that clustering left apart would tell the reader one event twice."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean

from pipeline.stories.coverage import Coverage
from pipeline.stories.groups import RELATED
from pipeline.stories.linear import Features, score, shipped_weights
from summarize.state import Witness
from summarize.text import share

# To leave out a lone report in error costs little, so it is a twin at odds this much worse.
LONE_MARGIN = 1.5


def are_twins(story: Coverage, other: Coverage) -> bool:
    if story.centre @ other.centre <= RELATED:
        return False
    odds = score(shipped_weights().twin, twin_features(story.telling, other.telling))
    return odds + LONE_MARGIN * (story.size == 1) > 0


def twin_features(ours: Sequence[Witness], theirs: Sequence[Witness]) -> Features:
    pairs = list(product(ours, theirs))
    both_ways = [*pairs, *product(theirs, ours)]
    return {
        "meaning": fmean(float(one.vector @ other.vector) for one, other in pairs),
        "titles agree": fmean(share(one.title_terms, other.top_terms) for one, other in both_ways),
        "leads agree": fmean(share(one.lead_terms, other.known_terms) for one, other in both_ways),
    }
