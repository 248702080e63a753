"""The labelled days as nights: each story with that day's articles, and the day before's as old.

`labelled/days/SET.nights.tsv` is model-labelled from the titles. For each story with a news report
on a day, it gives the story's importance from 0 to 3. Where there are several reports it also says
whether the day brought news, which titles would do as a headline, and which tell an older state.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from categorize import Labeller, Labels
from categorize.records import opening
from pipeline.analysis import document_of
from pipeline.recipes.days import DayArticle, facts_of, label_rows, labelled_articles
from pipeline.recipes.inputs import CachedEmbedder
from pipeline.records import StoredArticle
from pipeline.stories import Coverage, gather

# Importance is also learned from each night as a reader of only so many outlets would have it.
FEW_OUTLETS = (2, 3)


@dataclass(frozen=True)
class StoryNight:
    story: str
    coverage: Coverage
    importance: int | None = None  # None if it has no news report that day.
    news: bool | None = None  # None if it has only one.
    headlines: frozenset[str] = frozenset()
    earlier: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()  # The rest of the titles that were read.
    fact: str = ""


@dataclass(frozen=True)
class LabelledNight:
    stories: list[StoryNight]
    whole: bool  # It has all of the set's outlets.


def nights_in(data: Path, name: str, embed: CachedEmbedder) -> Iterator[LabelledNight]:
    days = labelled_articles(data, name)
    vectors = embed([opening(own.article.title, own.article.text) for own in days])
    guessed = Labeller.load().label([document_of(own.article) for own in days], embed)
    labels = [replace(guess, kind=own.kind) for guess, own in zip(guessed, days, strict=True)]
    articles = [
        StoredArticle(**vars(own.article), id=own.id, time=own.article.published) for own in days
    ]
    facts = facts_of(name)
    marks = {(row["story"], row["day"]): row for row in label_rows(f"{name}.nights.tsv")}
    chance = random.Random(name)
    for day in sorted({own.day for own in days}):
        sources = sorted({own.article.source for own in days if own.day == day})
        for outlets in (sources, *(chance.sample(sources, size) for size in FEW_OUTLETS)):
            stories = [
                _marked(story, coverage, marks.get((story, str(day))), facts.get((story, day), ""))
                for story, coverage in _stories(days, day, outlets, articles, vectors, labels)
            ]
            yield LabelledNight(stories, outlets is sources)


def _stories(
    days: Sequence[DayArticle],
    day: date,
    outlets: Sequence[str],
    articles: Sequence[StoredArticle],
    vectors: np.ndarray,
    labels: Sequence[Labels],
) -> Iterator[tuple[str, Coverage]]:
    old = {own.id for own in days if own.day < day}
    clusters = defaultdict(list)
    for row, own in enumerate(days):
        if day - timedelta(days=1) <= own.day <= day and own.article.source in outlets:
            clusters[own.story or own.id].append(row)
    for story, rows in clusters.items():
        yield story, gather(rows, articles, vectors, labels, old, old)


def _marked(story: str, coverage: Coverage, row: dict[str, str] | None, fact: str) -> StoryNight:
    if not row or not any(own.new and own.kind == "news" for own in coverage.own_accounts):
        return StoryNight(story, coverage)
    return StoryNight(
        story,
        coverage,
        int(row["importance"]),
        {"yes": True, "no": False}.get(row["news"]),
        frozenset(row["headlines"].split()),
        frozenset(row["earlier"].split()),
        frozenset(row["others"].split()),
        fact,
    )
