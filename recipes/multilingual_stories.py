"""Rebuilds the judge of clusters for the multilingual embedder. Run `multilingual` first."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from categorize import Document
from categorize.articles import MeaningLabeller
from categorize.records import KINDS, Embed, opening
from pipeline.analysis import ALIGNMENT, Alignment, document_of
from pipeline.stories import MULTILINGUAL_WEIGHTS, WEIGHTS
from pipeline.stories.events import Model, evidence_of
from recipes.days import DayArticle, labelled_articles
from recipes.inputs import arguments
from recipes.multilingual import FILES, MODELS, unaligned_embedder
from recipes.stories.examples import joined, judged_examples, plain_examples
from recipes.stories.fitting import cross_validate, trained
from recipes.stories.sets import WINDOWS, Labelled, Sample
from recipes.teaser_sets import OTHER_DAYS, other_day, teaser_of

# Windows of whole English articles. They teach what the teasers cannot.
WHOLE = ("week 2", "tech 2")
# How many missed merges a false one costs: in general, and between lone articles.
COSTS = (2, 3)
# An owner with few sources has nights of this many stories, and the judge must know those too.
SMALL_NIGHTS = (3, 4, 6, 8, 12, 20, 40, 80)
SMALL_WEIGHT = 0.1


def labelled(
    rows: Sequence[DayArticle], embedded: Sequence[Document], embed: Embed
) -> list[Labelled]:
    vectors = embed([opening(document.title, document.text) for document in embedded])
    labels = MeaningLabeller(MODELS.embedder).label(embedded, lambda _: vectors)
    kinds = np.array([[guess.probabilities["kind"][kind] for kind in KINDS] for guess in labels])
    stories = (row.story or row.id for row in rows)
    return list(map(Labelled, (row.article for row in rows), vectors, kinds, stories))


def sample_of(rows: Sequence[Labelled], fold: int, weight: float = 1) -> Sample:
    articles, vectors, kinds, stories = zip(*rows, strict=True)
    # No other language has a list of common stems, so English goes without too.
    evidence = evidence_of(articles, np.array(vectors), np.array(kinds), {})
    return Sample(evidence, list(stories), [fold] * len(rows), weight, *COSTS)


def small_night(rows: Sequence[Labelled], size: int, chance: random.Random) -> list[Labelled]:
    """A few reports of each of some stories, half of which several outlets told."""
    stories: dict[str, list[Labelled]] = defaultdict(list)
    for row in rows:
        stories[row.story].append(row)
    told = [name for name, reports in stories.items() if len(reports) > 1]
    names = chance.sample(told, min(size // 2 + 1, len(told))) + chance.sample(
        [*stories], size // 2
    )
    chosen = (stories[name] for name in dict.fromkeys(names))
    return [
        row
        for reports in chosen
        for row in chance.sample(reports, min(len(reports), chance.randint(2, 4)))
    ]


def main() -> None:
    options = arguments(__doc__, FILES, MULTILINGUAL_WEIGHTS)
    unaligned, align = unaligned_embedder(options.cache), Alignment.read(ALIGNMENT)

    def embed(texts: Sequence[str]) -> np.ndarray:
        return align(unaligned(texts))

    nights = {}
    for name in OTHER_DAYS:
        rows = other_day(options.data, name)
        nights[name] = labelled(rows, [document_of(row.article) for row in rows], embed)
    for window in WHOLE:
        name, days, _ = WINDOWS[window]
        rows = [row for row in labelled_articles(options.data, name) if row.day.day in days]
        short = [replace(document_of(r.article), text=teaser_of(r.article.text)) for r in rows]
        nights[window] = labelled(rows, short, embed)
    samples, chance = {}, random.Random(0)
    for fold, (name, night) in enumerate(nights.items()):
        samples[name] = sample_of(night, fold)
        for size in SMALL_NIGHTS:
            samples[f"{name} {size}"] = sample_of(
                small_night(night, size, chance), fold, SMALL_WEIGHT
            )

    plain = joined([plain_examples(sample, options.cache) for sample in samples.values()])
    judge = trained(plain, {}).judge
    examples = joined([plain, *(judged_examples(samples[name], judge) for name in OTHER_DAYS)])
    replace(trained(examples, {}), embedder=MODELS.embedder).save(options.output)
    models = [trained(examples, {}, without=fold) for fold in range(len(OTHER_DAYS))]
    english = [Model.load(WEIGHTS)] * len(models)
    for name in OTHER_DAYS:
        for judges, kind in ((models, "without this day"), (english, "the English judge")):
            figures = cross_validate(samples[name], judges).items()
            print(f"{name}, {kind}:", *(f"{key} {value:.3f}" for key, value in figures), sep="  ")


if __name__ == "__main__":
    main()
