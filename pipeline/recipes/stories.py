"""Rebuilds the weights that cluster articles: `python -m pipeline.recipes.stories DATA`."""

import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, harmonic_mean

import numpy as np

from pipeline.recipes.inputs import CachedEmbedder, arguments, read_records
from pipeline.recipes.story_lessons import SETS, Examples, Lesson, examples_of, lessons_in
from pipeline.stories import WEIGHTS
from pipeline.stories.events import Model, fit, link, stems

# Each sample of general news: how many of its records make an article's length, and its weight.
GENERAL_NEWS = {
    "stream/allsides.jsonl.gz": (1, 0.55),
    "topics/train/portal.jsonl.gz": (6, 0.15),
    "topics/train/wikinews.jsonl.gz": (6, 0.15),
    "topics/train/huffpost.jsonl.gz": (6, 0.15),
}
SAMPLE_ARTICLES = 3000
SAMPLE_CHARACTERS = 3000
COMMON_SHARE = 0.002
FOLDS = 5


def common_stems(data: Path) -> dict[str, float]:
    shares: dict[str, float] = {}
    for name, (joined, weight) in GENERAL_NEWS.items():
        texts = [f"{r.get('title') or ''} {r['text']}" for r in read_records(data / name)]
        starts = range(0, len(texts), joined)
        starts = starts[:: max(1, len(starts) // SAMPLE_ARTICLES)]
        articles = (" ".join(texts[at : at + joined])[:SAMPLE_CHARACTERS] for at in starts)
        for stem, count in Counter(s for text in articles for s in set(stems(text))).items():
            shares[stem] = shares.get(stem, 0) + weight * count / len(starts)
    return {stem: round(shares[stem], 4) for stem in sorted(shares) if shares[stem] >= COMMON_SHARE}


def trained(examples: Examples, shares: dict[str, float], without: int = -1) -> Model:
    """With `without`, it sees no pair that holds an article of that fold's stories."""
    kept = np.array([without not in map(fold_of, stories) for stories in examples.stories])
    return Model(shares, *fit(examples.pairs[kept], examples.same[kept], examples.weights[kept]))


def fold_of(story: str) -> int:
    return zlib.crc32(story.encode()) % FOLDS


def cross_validate(lesson: Lesson, models: Sequence[Model]) -> tuple[float, float]:
    """B-cubed precision and recall. Each model clusters the whole set, and answers for its fold."""
    sizes, precision, recall = Counter(lesson.stories), [], []
    for fold, model in enumerate(models):
        for rows in link(lesson.evidence, model.judge):
            for story, count in Counter(lesson.stories[row] for row in rows).items():
                if fold_of(story) == fold:
                    precision += [count / len(rows)] * count
                    recall += [count / sizes[story]] * count
    return fmean(precision), fmean(recall)


def main() -> None:
    needs = [*GENERAL_NEWS, *(f"stories/{name}.jsonl.gz" for name in SETS)]
    options = arguments(__doc__, needs, WEIGHTS)
    shares = common_stems(options.data)
    lessons = lessons_in(options.data, CachedEmbedder(options.cache), shares)
    examples = examples_of(list(lessons.values()))
    trained(examples, shares).save(options.output)
    print(f"{len(shares)} stems, {len(examples.same)} pairs. B-cubed in {FOLDS} folds by story:")
    models = [trained(examples, shares, without=fold) for fold in range(FOLDS)]
    scores = {}
    for name in (*SETS, "feeds"):
        precision, recall = cross_validate(lessons[name], models)
        scores[name] = f1 = harmonic_mean([precision, recall])
        print(f"{name:12} precision {precision:.3f}  recall {recall:.3f}  F1 {f1:.3f}", flush=True)
    print(f"Mean F1 of the {len(SETS)} sets: {fmean(scores[name] for name in SETS):.3f}")


if __name__ == "__main__":
    main()
