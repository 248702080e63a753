"""Rebuilds the weights for other languages, from English texts: the alignment, then the labels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from categorize import Document
from categorize.estimators import Logistic
from categorize.records import PARENTS, opening
from categorize.training import MEANING_WEIGHTS, MeaningModel, with_marks
from pipeline.analysis import ALIGNMENT, Alignment, Models, document_of
from pipeline.recipes import label_sets
from pipeline.recipes.days import DAY_FILES, DAY_SETS, labelled_articles
from pipeline.recipes.inputs import CachedEmbedder, Record, arguments
from pipeline.recipes.labels import evened, origin_of, targets
from pipeline.recipes.teaser_sets import label_records, teaser_of

ALIGNED_RECORDS = 1800
IMPORTANCE = {"filed": 1.0, "stream": 1.5, "fiction": 2.0}
STRENGTH = 4.0


def label_heads(records: Sequence[Record], vectors: np.ndarray) -> dict[str, Logistic]:
    importance = np.array([IMPORTANCE[origin_of(record)] for record in records])
    heads = {}
    for name, target in targets().items():
        names = np.array([target(record) or "" for record in records])
        # `single` and `multiple` follow from the shape of a story.
        if name not in ("single", "multiple"):
            weights = importance * (evened(records, names) if name == "region" else 1)
            head, known = Logistic(STRENGTH, balance=0.0 if name in PARENTS else 0.5), names != ""
            heads[name] = head.fit(vectors[known], names[known], weights[known])
    return heads


def main() -> None:
    needs = [*label_sets.FILED_SETS, label_sets.STREAM, *label_sets.HELD_OUT, *DAY_FILES]
    options = arguments(__doc__, needs, MEANING_WEIGHTS)
    days = [row for name in DAY_SETS for row in labelled_articles(options.data, name)]
    records = label_records(options.data)
    documents = [document_of(row.article) for row in days]
    documents += [Document(record["title"], record["text"]) for record in records]
    documents = [replace(one, text=teaser_of(one.text)) for one in documents]
    texts = [opening(one.title, one.text) for one in documents]

    models = Models(languages=("de",))
    unaligned = CachedEmbedder(options.cache and options.cache / "multilingual", models.unaligned)
    source, paired = unaligned(texts), len(days) + ALIGNED_RECORDS
    alignment = Alignment.fit(source[:paired], CachedEmbedder(options.cache)(texts[:paired]))
    on_days, on_records = np.split(alignment(source), [len(days)])

    heads = label_heads(records, on_records)
    marked = with_marks(documents[: len(days)], on_days)
    heads["kind"] = Logistic(STRENGTH).fit(marked, [row.kind for row in days])
    MeaningModel(models.embedder, heads).write(options.output)
    beside = (
        ALIGNMENT if options.output == MEANING_WEIGHTS else options.output.with_name(ALIGNMENT.name)
    )
    alignment.write(beside)
    print(f"Wrote {options.output} and {beside} from {len(texts):,} texts.")


if __name__ == "__main__":
    main()
