"""Newsblaster's superclusters: related stories of one section, under the names they share."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pipeline.stories.clustering import average_link
from pipeline.stories.coverage import Coverage

RELATED = 0.5
KEYWORDS = 3


def related_stories(stories: Sequence[Coverage]) -> list[list[int]]:
    centres = np.array([story.centre for story in stories])
    sections = np.array([story.labels.section for story in stories])
    return average_link((centres @ centres.T) * (sections[:, None] == sections), RELATED)


def keywords(names_by_story: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """The names that most of the stories use; each story lists its own best first."""
    weights: Counter[str] = Counter()
    for names in names_by_story:
        weights.update({name: 100 - rank for rank, name in enumerate(names)})
    chosen: list[str] = []
    for name, _ in weights.most_common():
        if not any(name in other or other in name for other in chosen):
            chosen.append(name)
    return tuple(chosen[:KEYWORDS])
