"""The nights that clustering learns from, and the pairs of clusters that it meets in them."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from categorize.records import opening
from crawler import Article
from pipeline.intake import ArticleRecord
from pipeline.recipes.inputs import CachedEmbedder, read_records
from pipeline.stories.events import FEATURES, Evidence, evidence_of, link

# Each set's weight; how many missed merges a false one costs; and that cost between lone articles.
# Two strays that are joined make a false story, while two that stay apart are hardly missed.
USUAL = (1, 4)
SETS = {
    "groundnews": (1, *USUAL),
    "googlenews": (0.5, *USUAL),
    "allsides": (1, 0.4, 0.4),  # Its dates already keep its events apart.
    "ecbplus": (0.6, 1.2, 4),
    "night": (1.5, 2, 7),
}
# Articles closer than this in meaning take the same angle.
SAME_ANGLE = 0.8
TEASER_CHARACTERS = 420
FEED_CHARACTERS = (120, 180, 260)
PAIRS_A_LESSON = 4000
# Pairs come from plain average link, stopped at a likeness that is about right and at one too low.
STOPS = (0.3, 0.18)
CERTAIN_LIKENESS = 0.65
_BODY, _MEANING, _GAP = map(list(FEATURES).index, ("body link", "meaning link", "gap"))

Labelled = tuple[Article, np.ndarray, str]


@dataclass(frozen=True)
class Lesson:
    evidence: Evidence
    stories: list[str]  # The true story of each article.
    weight: float
    caution: float
    lone_caution: float


@dataclass(frozen=True)
class Examples:
    pairs: np.ndarray
    same: np.ndarray
    weights: np.ndarray
    stories: list[set[str]]  # Of the articles in each pair.


def lessons_in(data: Path, embed: CachedEmbedder, shares: Mapping[str, float]) -> dict[str, Lesson]:
    """The sets as they are, and cut down to be like the nights of an owner with few sources."""
    sets = {name: _read(data / f"stories/{name}.jsonl.gz", embed) for name in SETS}
    chance = random.Random(0)

    def lesson(rows: Sequence[Labelled], weight: float, *cautions: float) -> Lesson:
        articles, vectors, stories = zip(*rows, strict=True)
        evidence = evidence_of(articles, np.array(vectors), shares)
        return Lesson(evidence, list(stories), weight, *(cautions or USUAL))

    lessons = {name: lesson(sets[name], *SETS[name]) for name in SETS}
    mixed, plain = sets["night"] + sets["ecbplus"], sets["groundnews"] + sets["googlenews"]
    lessons["thin"] = lesson(_thinned(mixed, 6, 0, chance), 0.3)
    lessons["teasers"] = lesson(_thinned(mixed, 10, 0.6, chance), 0.3)
    for teasers in (0, 0.2, 0.4):
        lessons[f"few {teasers}"] = lesson(_thinned(plain, 6, teasers, chance), 0.3)
        varied = _thinned(_one_for_each_angle(plain, chance), 16, teasers, chance)
        lessons[f"angles {teasers}"] = lesson(varied, 0.4)
    # Months of one country's politics as one night: many events with the same people.
    by_date = sorted(sets["allsides"], key=lambda row: str(row[0].published or ""))
    lessons["crowded"] = lesson(_thinned(by_date[-600:], 10, 0, chance), 0.3)
    lessons["feeds"] = lesson(_as_in_feeds(sets["night"], embed, chance), 0.4, 1, 3)
    return lessons


def examples_of(lessons: Sequence[Lesson]) -> Examples:
    parts = [_examples(lesson) for lesson in lessons]
    return Examples(
        np.vstack([part.pairs for part in parts]),
        np.hstack([part.same for part in parts]),
        np.hstack([part.weights for part in parts]),
        [stories for part in parts for stories in part.stories],
    )


def _examples(lesson: Lesson) -> Examples:
    met: dict[tuple[frozenset[int], frozenset[int]], np.ndarray] = {}

    def note(rows: list[int], others: list[list[int]], pairs: np.ndarray) -> None:
        ours = frozenset(rows)
        met.update(zip(((ours, frozenset(other)) for other in others), pairs, strict=True))

    for stop in STOPS:
        link(lesson.evidence, partial(_likeness, less=stop), note)
    clusters, pairs = list(met), np.array(list(met.values()))
    likeness, sizes = _likeness(pairs), np.array([[len(a), len(b)] for a, b in clusters])
    weights = (2 * sizes.prod(axis=1) / sizes.sum(axis=1)) ** 0.8 * (likeness < CERTAIN_LIKENESS)
    weights /= weights.sum()
    # A sample keeps the fit quick. It favours the doubtful pairs, and the weights undo that.
    chances = np.minimum(1, PAIRS_A_LESSON * weights * np.clip(4 * likeness, 0.1, 1))
    kept = np.flatnonzero(np.random.default_rng(0).random(len(pairs)) < chances)
    counts = [[Counter(lesson.stories[row] for row in rows) for rows in clusters[k]] for k in kept]
    same = np.array([sum(a[story] * b[story] for story in a) for a, b in counts])
    same = same / sizes[kept].prod(axis=1)
    caution = np.where(sizes[kept].max(axis=1) == 1, lesson.lone_caution, lesson.caution)
    cost = lesson.weight * (same + caution * (1 - same))
    stories = [{*a, *b} for a, b in counts]
    return Examples(pairs[kept], same, cost * weights[kept] / chances[kept], stories)


def _likeness(pairs: np.ndarray, less: float = 0) -> np.ndarray:
    return (pairs[:, _BODY] ** 2 + pairs[:, _MEANING] ** 2) / 2 * (1 - pairs[:, _GAP] / 10) - less


def _read(path: Path, embed: CachedEmbedder) -> list[Labelled]:
    records = read_records(path)
    articles = [ArticleRecord.model_validate(record).article() for record in records]
    return _labelled(articles, [record["story"] for record in records], embed)


def _labelled(
    articles: Sequence[Article], stories: Sequence[str], embed: CachedEmbedder
) -> list[Labelled]:
    vectors = embed([opening(article.title, article.text) for article in articles])
    return list(zip(articles, vectors, stories, strict=True))


def _as_in_feeds(
    rows: Sequence[Labelled], embed: CachedEmbedder, chance: random.Random
) -> list[Labelled]:
    """A title and a sentence or two, which is all that a paywalled outlet gives."""
    articles = [replace(a, text=a.text[: chance.choice(FEED_CHARACTERS)]) for a, _, _ in rows]
    return _labelled(articles, [story for _, _, story in rows], embed)


def _one_for_each_angle(rows: Sequence[Labelled], chance: random.Random) -> list[Labelled]:
    """Without reprints and rewrites, which make a story easy."""
    kept: list[Labelled] = []
    for article, vector, story in chance.sample(rows, len(rows)):
        if all(vector @ other < SAME_ANGLE for _, other, theirs in kept if theirs == story):
            kept.append((article, vector, story))
    return kept


def _thinned(
    rows: Sequence[Labelled], most: int, teasers: float, chance: random.Random
) -> list[Labelled]:
    """Up to `most` undated articles of each story, a share of them cut as a feed would."""
    room = {story: chance.randint(1, most) for _, _, story in rows}
    kept = []
    for article, vector, story in chance.sample(rows, len(rows)):
        room[story] -= 1
        if room[story] >= 0:
            text = article.text[:TEASER_CHARACTERS] if chance.random() < teasers else article.text
            kept.append((replace(article, published=None, text=text), vector, story))
    return kept
