"""Whose words tell each of an edition's stories, and who has not run it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from pipeline.stories.coverage import Coverage
from pipeline.stories.tracking import Lineage
from summarize.state import Teller, Witness

# A report that is this close to the best, in log odds, is as good.
AS_GOOD = 0.2
# An outlet covers a section if the window has so many of its news reports there.
COVERS = 3
# An article this near a story's meaning may be on it, though it was not grouped with it.
NEAR = 0.5


def tellers_of(stories: Sequence[Coverage], lineages: Sequence[Lineage]) -> list[Teller]:
    """Of reports that are as good, that of the outlet which has told least of the better stories.

    A story with no news is told as it last was, if it still has that report.
    """
    told: Counter[str] = Counter()
    return [_teller(story, lineage, told) for story, lineage in zip(stories, lineages, strict=True)]


def _teller(story: Coverage, lineage: Lineage, told: Counter[str]) -> Teller:
    best, witnesses = story.state.tellers[0], story.witnesses
    if not story.fresh and lineage.told:
        last = lineage.nights[-1].headline
        return next((t for t in story.state.tellers if story.title(t.titled) == last), best)
    equals = [
        teller
        for teller in story.state.tellers
        if teller is best
        or (
            teller.merit >= best.merit - AS_GOOD
            and teller.start is not None
            and teller.titled == teller.article
        )
    ]
    teller = min(equals, key=lambda equal: told[witnesses[equal.article].outlet])
    told[witnesses[teller.article].outlet] += 1
    return teller


def absent_from(
    stories: Sequence[Coverage], window: Sequence[Coverage]
) -> Iterator[tuple[str, ...]]:
    """For each story, the outlets that cover its section and have nothing like it in the window."""
    printed: Mapping[str, list[Witness]] = defaultdict(list)
    covered: Counter[tuple[str, str]] = Counter()
    for story in window:
        for witness in story.witnesses:
            printed[_publisher(witness)].append(witness)
            covered[_publisher(witness), story.labels.section] += witness.report.kind == "news"
    vectors = {outlet: np.array([w.vector for w in printed[outlet]]) for outlet in printed}
    for story in stories:
        present = set(map(_publisher, story.witnesses))
        yield tuple(
            sorted(
                Counter(w.report.source for w in printed[outlet]).most_common(1)[0][0]
                for outlet in printed.keys() - present
                if covered[outlet, story.labels.section] >= COVERS
                if (vectors[outlet] @ story.centre).max() < NEAR
            )
        )


def _publisher(witness: Witness) -> str:
    """Without its suffix: only within a story are bbc.com and bbc.co.uk known to be one."""
    return witness.outlet.partition(".")[0]
