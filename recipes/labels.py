"""Rebuild the weights for sections, topics and events, and print cross-validated figures."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from categorize import TOPICS
from categorize.records import Embed, opening
from categorize.training import (
    ARTICLE_WEIGHTS,
    Committee,
    Lexicon,
    Model,
    TrainingSet,
    Views,
    committee_figures,
    untrained_committees,
)
from pipeline.analysis import DIMENSIONS
from recipes import label_sets
from recipes.inputs import CachedEmbedder, Record, arguments
from recipes.targets import event_of, region_of, subject_of, topic_of

# Embedding is the slow part, so it takes this many filed records for each combination of labels.
EMBEDDED_TEXTS = 1600
EMBEDDED_HEADLINES = 500
JUDGED_FILED_RECORDS = 6000
# What a record counts for, by origin, in learning and in calibration. Sable found that a few
# examples like the real nights beat many from section feeds.
IMPORTANCE = {"filed": 1.0, "stream": 5.0, "fiction": 10.0}
JUDGED = {"filed": 1.0, "stream": 2.0, "fiction": 6.0}

# A record's class for one classifier, or None where its origin does not settle it.
Target = Callable[[Record], str | None]


def targets() -> dict[str, Target]:
    topics: dict[str, Target] = {topic: partial(topic_of, topic) for topic in TOPICS}
    return {"subject": subject_of, "region": region_of, "event": event_of, **topics}


def origin_of(record: Record) -> str:
    return record.get("origin", "filed")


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
    texts = [label_sets.text_of(record) for record in records]
    lexicon = Lexicon.learn(texts, fewest_texts=3, without=label_sets.outlet_words(stream))
    rows = np.flatnonzero(embedded_rows(records)).tolist()
    print(f"{len(records)} records; embedding {len(rows)}", file=sys.stderr)
    vectors = np.zeros((len(records), DIMENSIONS), np.float32)
    vectors[rows] = embed([opening(records[row]["title"], records[row]["text"]) for row in rows])
    unlabelled = lexicon.counts([opening(one["title"], one["text"]) for one in stream])
    return lexicon, lexicon.views(texts, vectors), unlabelled


def evened(records: Sequence[Record], regions: np.ndarray) -> np.ndarray:
    """Weights that give each origin and kind of event as much U.S. news as World news. Else the
    region is learned from the outlet's style, and all floods are abroad (Sable 2003, app. P)."""
    kinds = [(origin_of(one), bool(one["title"]), event_of(one)) for one in records]
    found = Counter(zip(kinds, regions, strict=True))
    aims = np.sqrt([max(found[kind, "us"], 1) * max(found[kind, "world"], 1) for kind in kinds])
    return aims / [found[pair] for pair in zip(kinds, regions, strict=True)]


def train(records: Sequence[Record], views: Views, unlabelled: Any) -> dict[str, Committee]:
    origins = np.array([origin_of(record) for record in records])
    importance = np.array([IMPORTANCE[origin] for origin in origins])
    judged = np.array([JUDGED[origin] for origin in origins]) * views["meaning"].any(axis=1)
    judged[np.flatnonzero((origins == "filed") & (judged > 0))[JUDGED_FILED_RECORDS:]] = 0
    # These learn their region from their place names, so they cannot tell how far to trust those.
    placeless = np.array([len(record.get("sections", ())) > 1 for record in records])
    committees = {}
    for name, committee in untrained_committees():
        target = targets()[name]
        names = np.array([target(record) or "" for record in records])
        scale = evened(records, names) if name == "region" else 1.0
        weights = judged * scale * ~placeless if name == "region" else judged
        training = TrainingSet(views, names, importance * scale, unlabelled)
        committees[name] = committee.fit(training, weights)
        rows = (weights > 0) & (names != "")
        print(committee_figures(name, committee, names[rows], weights[rows]), flush=True)
    return committees


def main() -> None:
    needs = [*label_sets.FILED_SETS, label_sets.STREAM, *label_sets.HELD_OUT]
    options = arguments(__doc__, needs, ARTICLE_WEIGHTS)
    stream = label_sets.stream_articles(options.data)
    records = [*label_sets.filed_records(options.data), *label_sets.model_labelled(stream)]
    lexicon, views, unlabelled = read_views(records, stream, CachedEmbedder(options.cache))
    Model(lexicon, train(records, views, unlabelled)).write(options.output)
    print(f"wrote {options.output}", file=sys.stderr)


if __name__ == "__main__":
    main()
