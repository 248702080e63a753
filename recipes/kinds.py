"""Rebuilds the weights for an article's kind: `python -m recipes.kinds DATA`."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.metrics import classification_report

from categorize import Document
from categorize.records import KINDS, Embed, opening
from categorize.training import KIND_WEIGHTS, KindModel, fit_kinds
from crawler.addresses import publisher_of
from pipeline.analysis import document_of
from recipes.days import DAY_FILES, DAY_SETS, labelled_articles
from recipes.inputs import CachedEmbedder, arguments

FOLDS = 4
TEASER_CHARACTERS = 200
# An article with more text than this is also learned as a feed would give it.
WHOLE_CHARACTERS = 600


@dataclass(frozen=True)
class KindExample:
    id: str
    document: Document
    form: str  # "as crawled", "teaser" or "title".
    kind: str
    publisher: str


def kind_examples(data: Path) -> list[KindExample]:
    """Half of the shortened copies lose their address, so that the words must do without it."""
    chance, examples = random.Random(0), []
    for row in (row for name in DAY_SETS for row in labelled_articles(data, name)):
        document = document_of(row.article)
        whole = KindExample(row.id, document, "as crawled", row.kind, publisher_of(document.url))
        examples.append(whole)
        if len(document.text) > WHOLE_CHARACTERS:
            form, length = chance.choice([("teaser", TEASER_CHARACTERS), ("title", 0)])
            url = chance.choice([document.url, ""])
            short = replace(document, text=document.text[:length], url=url)
            examples.append(replace(whole, document=short, form=form))
    return examples


def example_vectors(examples: Sequence[KindExample], embed: Embed) -> np.ndarray:
    return embed([opening(one.document.title, one.document.text) for one in examples])


def trained(examples: Sequence[KindExample], vectors: np.ndarray) -> KindModel:
    documents, kinds = [one.document for one in examples], [one.kind for one in examples]
    return fit_kinds(documents, vectors, kinds, [one.publisher for one in examples])


def held_out(examples: Sequence[KindExample], vectors: np.ndarray) -> np.ndarray:
    """The probabilities of KINDS for each example, from a model that never saw its publisher."""
    sizes, fold_of = [0] * FOLDS, {}
    for publisher, count in Counter(one.publisher for one in examples).most_common():
        fold_of[publisher] = sizes.index(min(sizes))
        sizes[fold_of[publisher]] += count
    folds = np.array([fold_of[one.publisher] for one in examples])
    found = np.zeros((len(examples), len(KINDS)))
    for fold in range(FOLDS):
        own, others = (np.flatnonzero(rows).tolist() for rows in (folds == fold, folds != fold))
        model = trained([examples[row] for row in others], vectors[others])
        found[own] = model.probabilities([examples[row].document for row in own], vectors[own])
    return found


def main() -> None:
    options = arguments(__doc__, DAY_FILES, KIND_WEIGHTS)
    examples = kind_examples(options.data)
    vectors = example_vectors(examples, CachedEmbedder(options.cache))
    trained(examples, vectors).write(options.output)
    guesses = np.array(KINDS)[held_out(examples, vectors).argmax(axis=1)]
    kinds, forms = np.array([(one.kind, one.form) for one in examples]).T
    for form in np.unique(forms):
        print(f"Publishers left out, {form}:")
        print(classification_report(kinds[forms == form], guesses[forms == form], zero_division=0))


if __name__ == "__main__":
    main()
