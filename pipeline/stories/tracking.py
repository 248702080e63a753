"""Gives each story the id that it had in earlier editions."""

from collections import Counter
from collections.abc import Sequence

from pipeline.edition.records import Edition
from pipeline.hashing import id_of
from pipeline.stories.coverage import Coverage
from pipeline.window import Window


def story_ids(stories: Sequence[Coverage], earlier: Sequence[Edition], window: Window) -> list[str]:
    """An old id goes to the story with most of its articles. `earlier` is oldest first."""
    was_in = {a.id: story.id for e in earlier for story in e.stories for a in story.articles}
    overlaps = Counter(
        (row, was_in[article.id])
        for row, story in enumerate(stories)
        for article in story.articles
        if article.id in was_in
    )
    ids: dict[int, str] = {}
    taken = set()
    for (row, old_id), _ in overlaps.most_common():
        if row not in ids and old_id not in taken:
            ids[row] = old_id
            taken.add(old_id)
    return [
        ids.get(row) or id_of(window.date, sorted(article.id for article in story.articles))
        for row, story in enumerate(stories)
    ]
