"""The articles of one story, put in order, with their wire copies folded."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

import numpy as np

from categorize import Labels
from categorize.records import story_labels
from crawler import Article
from crawler.addresses import publisher_of
from pipeline.records import StoredArticle
from pipeline.stories.copies import find_originals
from pipeline.stories.names import story_names
from pipeline.stories.titles import is_omnibus, is_opinion


@dataclass(frozen=True, eq=False)
class Coverage:
    """Independent reports come first, the most central leading, and their copies after them."""

    articles: tuple[StoredArticle, ...]
    copy_of: tuple[int | None, ...]
    centrality: tuple[float, ...]
    centre: np.ndarray
    labels: Labels
    new: tuple[bool, ...]  # Not in the edition of an earlier date.

    @property
    def reports(self) -> tuple[StoredArticle, ...]:
        return self.articles[: self.copy_of.count(None)]

    @cached_property
    def size(self) -> int:
        """Publishers with a report of their own."""
        return len({publisher_key(article) for article in self.reports})

    @cached_property
    def outlets(self) -> int:
        return len({publisher_key(article) for article in self.articles})

    @cached_property
    def fresh(self) -> int:
        """Publishers with a new report. A late copy, comment or round-up is no news."""
        plain = [not (is_opinion(report) or is_omnibus(report)) for report in self.reports]
        rows = [row for row, own in enumerate(plain) if own] or range(len(plain))
        return len({publisher_key(self.reports[row]) for row in rows if self.new[row]})

    @cached_property
    def opinion(self) -> bool:
        return all(map(is_opinion, self.reports))

    @cached_property
    def names(self) -> dict[str, float]:
        return story_names(self.reports)


def publisher_key(article: Article) -> str:
    """Who speaks: all feeds and sub-domains of one publisher are one."""
    return publisher_of(article.url) or article.source.casefold()


def gather(
    rows: Sequence[int],
    articles: Sequence[StoredArticle],
    vectors: np.ndarray,
    labels: Sequence[Labels],
    old: Container[str] = (),
) -> Coverage:
    """`old` has the ids of the articles that editions of earlier dates had."""
    rows = sorted(rows, key=lambda row: _precedence(articles[row], old))
    found = find_originals([articles[row] for row in rows])
    original = {row: rows[index] for row, index in zip(rows, found, strict=True)}
    reports = [row for row in rows if original[row] == row]
    centre = vectors[reports].sum(axis=0)
    centre /= np.linalg.norm(centre)
    centrality = {row: round(float(vectors[row] @ centre), 5) for row in rows}
    reports.sort(key=lambda row: -centrality[row])
    place = {row: index for index, row in enumerate(reports)}
    order = reports + [row for row in rows if row not in place]
    return Coverage(
        articles=tuple(articles[row] for row in order),
        copy_of=tuple(None if row in place else place[original[row]] for row in order),
        centrality=tuple(centrality[row] for row in order),
        centre=centre,
        labels=story_labels([labels[row] for row in reports]),
        new=tuple(articles[row].id not in old for row in order),
    )


def _precedence(article: StoredArticle, old: Container[str]) -> tuple[bool, bool, float, str]:
    """Of several copies, the first whole one to appear stands as the original."""
    time = article.time.timestamp() if article.time else inf
    return article.partial, article.id not in old, time, article.id
