"""Parts stories that only look alike, as the titles of any two house fires do."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from categorize.records import opening
from crawler import Article
from summarize.text import language_for, terms

# A word is a story's own if this share of the night's articles that have it are in the story.
OWN_SHARE = 0.5


def parted(stories: Sequence[list[int]], articles: Sequence[Article]) -> list[list[int]]:
    """Each story's parts: articles hold together by a word that is the story's own."""
    words = [set(terms(opening(a.title, a.text), language_for(a.language))) for a in articles]
    tonight = Counter(word for used in words for word in used)
    return [part for rows in stories for part in _parts(rows, articles, words, tonight)]


def _parts(
    rows: list[int], articles: Sequence[Article], words: Sequence[set[str]], tonight: Counter[str]
) -> Iterator[list[int]]:
    if len(rows) == 1:
        yield rows
        return
    inside = Counter(word for row in rows for word in words[row])
    first: dict[str, int] = {}
    links = []
    for at, row in enumerate(rows):
        telling = [word for word in words[row] if inside[word] >= OWN_SHARE * tonight[word]]
        # An agency's title is one report, whatever kicker an outlet puts before it.
        title = ": " + articles[row].title.rpartition(": ")[2]
        links += [(at, first.setdefault(key, at)) for key in (*telling, title)]
    graph = sparse.coo_array((np.ones(len(links)), np.transpose(links)), (len(rows), len(rows)))
    count, part_of = connected_components(graph, directed=False)
    for part in range(count):
        yield [rows[at] for at in np.flatnonzero(part_of == part)]
