"""Rebuild the weights for sections, topics and events, and print cross-validated figures."""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from categorize.articles.committee import Committee
from categorize.articles.labeller import ARTICLE_WEIGHTS
from categorize.articles.model import Model
from categorize.articles.views import Lexicon, Views
from categorize.records import Embed, opening
from pipeline.analysis import DIMENSIONS, Models
from recipes.inputs import CachedEmbedder, Record, arguments
from recipes.labels.committees import committee_plans
from recipes.labels.fitting import TrainingSet, learn_lexicon
from recipes.labels.scores import committee_figures
from recipes.labels.sets import (
    FILED_SETS,
    HELD_OUT,
    STREAM,
    filed_records,
    model_labelled,
    outlet_words,
    stream_articles,
    text_of,
)
from recipes.labels.targets import (
    evened,
    origin_of,
    targets,
)

# Embedding is the slow part, so it takes this many filed records for each combination of labels.
EMBEDDED_TEXTS = 1600
EMBEDDED_HEADLINES = 500
JUDGED_FILED_RECORDS = 6000
# What a record counts for, by origin, in learning and in calibration. Sable found that a few
# examples like the real nights beat many from section feeds.
IMPORTANCE = {"filed": 1.0, "stream": 5.0, "fiction": 10.0}
JUDGED = {"filed": 1.0, "stream": 2.0, "fiction": 6.0}


def embedded_rows(records: Sequence[Record]) -> np.ndarray:
    """Marks every model-labelled record, and a sample of each kind of filed record."""
    taken: Counter[object] = Counter()
    marks = []
    for record in records:
        topics = frozenset(name for name, holds in record.get("topics", {}).items() if holds)
        style = bool(record["title"]), bool(record["text"])
        kind = style, tuple(record.get("sections", ())), record.get("event"), topics
        taken[kind] += 1
        most = EMBEDDED_TEXTS if record["text"] else EMBEDDED_HEADLINES
        marks.append(taken[kind] <= most or origin_of(record) != "filed")
    return np.array(marks)


def read_views(
    records: Sequence[Record], stream: Sequence[Record], embed: Embed
) -> tuple[Lexicon, Views, Any]:
    """The lexicon, the records' views, and the word counts of the stream as unlabelled text."""
    texts = [text_of(record) for record in records]
    lexicon = learn_lexicon(texts, fewest_texts=3, without=outlet_words(stream))
    rows = np.flatnonzero(embedded_rows(records)).tolist()
    print(f"{len(records)} records; embedding {len(rows)}", file=sys.stderr)
    vectors = np.zeros((len(records), DIMENSIONS), np.float32)
    vectors[rows] = embed([opening(records[row]["title"], records[row]["text"]) for row in rows])
    unlabelled = lexicon.counts([opening(record["title"], record["text"]) for record in stream])
    return lexicon, lexicon.views(texts, vectors), unlabelled


def train(records: Sequence[Record], views: Views, unlabelled: Any) -> dict[str, Committee]:
    origins = np.array([origin_of(record) for record in records])
    importance = np.array([IMPORTANCE[origin] for origin in origins])
    judged = np.array([JUDGED[origin] for origin in origins]) * views["meaning"].any(axis=1)
    judged[np.flatnonzero((origins == "filed") & (judged > 0))[JUDGED_FILED_RECORDS:]] = 0
    # These learn their region from their place names, so they cannot tell how far to trust those.
    placeless = np.array([len(record.get("sections", ())) > 1 for record in records])
    committees = {}
    for name, plan in committee_plans():
        target = targets()[name]
        names = np.array([target(record) or "" for record in records])
        scale = evened(records, names) if name == "region" else 1.0
        weights = judged * scale * ~placeless if name == "region" else judged
        training = TrainingSet(views, names, importance * scale, unlabelled)
        committee, held_out = plan.fit(training, weights)
        committees[name] = committee
        rows = (weights > 0) & (names != "")
        print(committee_figures(name, committee, held_out, names[rows], weights[rows]), flush=True)
    return committees


def main() -> None:
    needs = [*FILED_SETS, STREAM, *HELD_OUT]
    options = arguments(__doc__, needs, ARTICLE_WEIGHTS)
    stream = stream_articles(options.data)
    records = [*filed_records(options.data), *model_labelled(stream)]
    lexicon, views, unlabelled = read_views(records, stream, CachedEmbedder(options.cache))
    Model(lexicon, train(records, views, unlabelled)).write(options.output, Models().embedder)
    print(f"wrote {options.output}", file=sys.stderr)


if __name__ == "__main__":
    main()
