"""Rebuilds the statistics of general news that the owner's examples are told apart from."""

import random
from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from categorize import Document
from categorize.owner import BACKGROUND, Background
from categorize.owner.background import content_words, unit
from categorize.records import opening
from categorize.weights import write_weights
from pipeline.analysis import Models
from recipes.inputs import CachedEmbedder, arguments, read_records

SAMPLES = {
    "topics/train/portal.jsonl.gz": 700,
    "topics/train/wikinews.jsonl.gz": 500,
    "topics/train/huffpost.jsonl.gz": 900,
    "stream/allsides.jsonl.gz": 400,
}


def background_of(documents: Sequence[Document], vectors: np.ndarray) -> Background:
    counts = Counter(
        word for document in documents for word in content_words(document, ENGLISH_STOP_WORDS)
    )
    mean = vectors.mean(axis=0)
    spread = np.cov(unit(vectors - mean).T)
    whitening = np.linalg.inv(spread / spread.diagonal().mean() + np.eye(len(spread)))
    return Background(counts, counts.total(), ENGLISH_STOP_WORDS, mean, whitening)


def main() -> None:
    options = arguments(__doc__, list(SAMPLES), BACKGROUND)
    documents = [
        Document(record["title"], record["text"])
        for name, size in SAMPLES.items()
        for record in random.Random(0).sample(read_records(options.data / name), size)
    ]
    vectors = CachedEmbedder(options.cache)([opening(d.title, d.text) for d in documents])
    background = background_of(documents, vectors)
    write_weights(options.output, {"background": background.to_arrays()}, Models().embedder)
    print(f"Wrote {options.output} from {len(documents):,} texts.")


if __name__ == "__main__":
    main()
