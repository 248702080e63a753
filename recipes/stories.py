"""Rebuilds the weights that cluster articles: `python -m recipes.stories DATA`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean, harmonic_mean

import numpy as np

from categorize.training import KIND_WEIGHTS, KindModel
from pipeline.stories import WEIGHTS
from pipeline.stories.events import Model, link, stems
from recipes.days import DAY_FILES
from recipes.inputs import CachedEmbedder, arguments, read_records
from recipes.story_examples import Examples, joined, own_examples, plain_examples
from recipes.story_fitting import fit
from recipes.story_sets import FOLDS, SETS, WINDOWS, Sample, day_samples, set_samples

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


def common_stems(data: Path) -> dict[str, float]:
    shares: dict[str, float] = {}
    for name, (length, weight) in GENERAL_NEWS.items():
        texts = [f"{r.get('title') or ''} {r['text']}" for r in read_records(data / name)]
        starts = range(0, len(texts), length)
        starts = starts[:: max(1, len(starts) // SAMPLE_ARTICLES)]
        articles = (" ".join(texts[at : at + length])[:SAMPLE_CHARACTERS] for at in starts)
        for stem, count in Counter(s for text in articles for s in set(stems(text))).items():
            shares[stem] = shares.get(stem, 0) + weight * count / len(starts)
    return {stem: round(shares[stem], 4) for stem in sorted(shares) if shares[stem] >= COMMON_SHARE}


def trained(examples: Examples, shares: dict[str, float], without: int | None = None) -> Model:
    """With `without`, it sees no pair that holds an article of that fold."""
    kept = slice(None) if without is None else (examples.folds & (1 << without)) == 0
    return Model(shares, *fit(examples.pairs[kept], examples.same[kept], examples.weights[kept]))


def all_examples(
    samples: Mapping[str, Sample], shares: dict[str, float], cache: Path | None
) -> Examples:
    """A first judge then clusters the real days, so that the last one learns from its mistakes."""
    plain = joined([plain_examples(sample, cache) for sample in samples.values()])
    judge = trained(plain, shares).judge
    return joined([plain, *(own_examples(samples[name], judge) for name in WINDOWS)])


def cross_validate(sample: Sample, models: Sequence[Model]) -> dict[str, float]:
    """Each model clusters the whole sample, and answers for the articles of its fold."""
    sizes, fold_by_story = (
        Counter(sample.stories),
        dict(zip(sample.stories, sample.folds, strict=True)),
    )
    counts = []  # For each article: those with its story and cluster, its cluster, its story.
    for fold in set(sample.folds):
        for rows in link(sample.evidence, models[fold].judge):
            for story, count in Counter(sample.stories[row] for row in rows).items():
                if fold_by_story[story] == fold:
                    counts += [(count, len(rows), sizes[story])] * count
    both, found, true = np.array(counts).T
    return {
        "pair precision": (both - 1).sum() / (found - 1).sum(),
        "pair recall": (both - 1).sum() / (true - 1).sum(),
        "B-cubed F1": harmonic_mean([fmean(both / found), fmean(both / true)]),
    }


def main() -> None:
    needs = [*GENERAL_NEWS, *DAY_FILES, *(f"stories/{name}.jsonl.gz" for name in SETS)]
    options = arguments(__doc__, needs, WEIGHTS)
    shares, embed = common_stems(options.data), CachedEmbedder(options.cache)
    samples = day_samples(options.data, embed, shares)
    samples |= set_samples(options.data, embed, KindModel.read(KIND_WEIGHTS), shares)
    examples = all_examples(samples, shares, options.cache)
    trained(examples, shares).save(options.output)
    print(f"{len(shares)} stems, {len(examples.same)} pairs. In {FOLDS} folds:", flush=True)
    models = [trained(examples, shares, without=fold) for fold in range(FOLDS)]
    for name in (*WINDOWS, *SETS, "feeds"):
        figures = cross_validate(samples[name], models).items()
        print(f"{name:12}", *(f"{key} {value:.3f}" for key, value in figures), sep="  ", flush=True)


if __name__ == "__main__":
    main()
