"""Newsblaster's superclusters: related stories of one section, under the names they share."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import hypot

import numpy as np

from pipeline.stories.coverage import Coverage
from pipeline.stories.titles import is_roundup
from summarize.names import name_words

RELATED = 0.42
KEYWORDS = 3
# A name of less weight than this is in the story, but is not what the story is about.
TELLING = 0.3
# A story that is this many times smaller than another, and this like it, only repeats it.
ECHO_TIMES = 3
ECHO_MEANING = 0.75
ECHO_LIKENESS = 0.55
# Two of one of these are related, though they have no name in common.
DISASTERS = frozenset({"earthquake", "flood", "storm"})


def shared_names(ours: Mapping[str, float], theirs: Mapping[str, float]) -> float:
    """The cosine of two stories' names, compared by their last words."""
    first, second = by_last_word(ours), by_last_word(theirs)
    shared = sum(weight * second.get(word, 0) for word, weight in first.items())
    return shared / (hypot(*first.values()) * hypot(*second.values())) if shared else 0


def related_stories(stories: Sequence[Coverage]) -> list[list[int]]:
    """The rows of each group. In order of rank, a story joins the group that it is most like."""
    groups: list[list[int]] = []
    centres = np.array([story.centre for story in stories])
    group_of = np.zeros(len(stories), int)
    for row, story in enumerate(stories):
        meaning = centres[:row] @ story.centre
        fits = {
            int(group): np.mean([_relatedness(story, stories[other]) for other in groups[group]])
            for group in np.unique(group_of[:row][meaning >= RELATED])
        }
        best = max(fits, key=fits.__getitem__, default=None)
        if best is None or fits[best] < RELATED:
            best = len(groups)
            groups.append([])
        groups[best].append(row)
        group_of[row] = best
    return groups


def is_side_angle(story: Coverage, other: Coverage) -> bool:
    """Whether it is a side angle on a much larger story, which clustering left apart."""
    if ECHO_TIMES * story.size > other.size:
        return False
    meaning = float(story.centre @ other.centre)
    return meaning >= ECHO_MEANING or (
        meaning > RELATED and _likeness(story, other) >= ECHO_LIKENESS
    )


def keywords(stories: Sequence[Coverage]) -> tuple[str, ...]:
    """The names that weigh most and that most of the stories share, none a part of another."""
    largest = max(story.size for story in stories)
    found = sorted(
        (-weight * (story.size / largest) ** 0.5, name)
        for story in stories
        for name, weight in story.names.items()
    )
    # One story's "Lee" is another's "Ann Lee".
    fuller = {name.rpartition(" ")[2]: name for _, name in reversed(found) if " " in name}
    mentions = defaultdict(list)
    for weight, name in found:
        mentions[fuller.get(name, name) if len(stories) > 1 else name].append(-weight)
    weights = {name: sum(parts) * len(parts) for name, parts in mentions.items()}
    chosen: dict[str, frozenset[str]] = {}
    for name in sorted(weights, key=lambda name: -weights[name]):
        words = name_words(name)
        if weights[name] >= TELLING and not any(words & other for other in chosen.values()):
            chosen[name] = words
    return tuple(chosen)[:KEYWORDS]


def story_shape(story: Coverage) -> tuple[str, ...]:
    """The topics that follow from its shape: one happening, or round-ups of several."""
    if story.opinion:
        return ()
    several = all(is_roundup(report) for report in story.reports)
    return "events", "multiple" if several else "single"


def group_shape(stories: Sequence[Coverage]) -> tuple[str, ...]:
    """Several happenings are `multiple`, such as two earthquakes or two turns in a war."""
    shapes = Counter(shape for story in stories if (shape := story_shape(story)))
    return ("events", "multiple") if shapes.total() > 1 else next(iter(shapes), ())


def _relatedness(story: Coverage, other: Coverage) -> float:
    if story.labels.section != other.labels.section:
        return 0
    if DISASTERS.intersection(story.labels.topics, other.labels.topics):
        return float(story.centre @ other.centre)
    return _likeness(story, other)


def _likeness(story: Coverage, other: Coverage) -> float:
    return 0.6 * float(story.centre @ other.centre) + 0.4 * shared_names(story.names, other.names)


def by_last_word(names: Mapping[str, float]) -> dict[str, float]:
    weights: dict[str, float] = {}
    for name, weight in names.items():
        word = name.rpartition(" ")[2].replace(".", "").casefold()
        weights[word] = weights.get(word, 0) + weight
    return weights
