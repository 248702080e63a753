"""Rebuilds the judge of clusters for the multilingual embedder. Run `multilingual` first."""

from dataclasses import replace

import numpy as np

from categorize import Document
from categorize.articles import MeaningLabeller
from categorize.records import KINDS, opening
from pipeline.analysis import ALIGNMENT, Alignment, document_of
from pipeline.recipes.days import DayArticle, labelled_articles
from pipeline.recipes.inputs import arguments
from pipeline.recipes.multilingual import FILES, MODELS, unaligned_embedder
from pipeline.recipes.stories import cross_validate, trained
from pipeline.recipes.story_examples import joined, own_examples, plain_examples
from pipeline.recipes.story_lessons import WINDOWS, Lesson
from pipeline.recipes.teaser_sets import OTHER_DAYS, other_day, teaser_of
from pipeline.stories import MULTILINGUAL_WEIGHTS, WEIGHTS
from pipeline.stories.events import Model, evidence_of

# Windows of whole English articles. They teach what the teasers cannot.
WHOLE = ("week 2", "tech 2")
# A lesson's weight, and what a false merge costs: in general, and between lone articles.
COSTS = (1, 2, 3)


def main() -> None:
    options = arguments(__doc__, FILES, MULTILINGUAL_WEIGHTS)
    embed, align = unaligned_embedder(options.cache), Alignment.read(ALIGNMENT)

    def lesson(rows: list[DayArticle], embedded: list[Document], fold: int) -> Lesson:
        vectors = align(embed([opening(one.title, one.text) for one in embedded]))
        labels = MeaningLabeller(MODELS.embedder).label(embedded, lambda _: vectors)
        kinds = np.array([[one.probabilities["kind"][kind] for kind in KINDS] for one in labels])
        # No other language has a list of common stems, so English goes without too.
        evidence = evidence_of([row.article for row in rows], vectors, kinds, {})
        return Lesson(evidence, [row.story or row.id for row in rows], [fold] * len(rows), *COSTS)

    lessons: dict[str, Lesson] = {}
    for name in OTHER_DAYS:
        rows = other_day(options.data, name)
        lessons[name] = lesson(rows, [document_of(row.article) for row in rows], len(lessons))
    for window in WHOLE:
        name, days, _ = WINDOWS[window]
        rows = [row for row in labelled_articles(options.data, name) if row.day.day in days]
        short = [replace(document_of(r.article), text=teaser_of(r.article.text)) for r in rows]
        lessons[window] = lesson(rows, short, len(lessons))

    plain = joined([plain_examples(one, options.cache) for one in lessons.values()])
    judge = trained(plain, {}).judge
    examples = joined([plain, *(own_examples(lessons[name], judge) for name in OTHER_DAYS)])
    replace(trained(examples, {}), embedder=MODELS.embedder).save(options.output)
    models = [trained(examples, {}, without=fold) for fold in range(len(OTHER_DAYS))]
    english = [Model.load(WEIGHTS)] * len(models)
    for name in OTHER_DAYS:
        for judges, kind in ((models, "without this day"), (english, "the English judge")):
            figures = cross_validate(lessons[name], judges).items()
            print(f"{name}, {kind}:", *(f"{key} {value:.3f}" for key, value in figures), sep="  ")


if __name__ == "__main__":
    main()
