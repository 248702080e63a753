"""Rebuild the weights for sections, topics and events, and print cross-validated figures."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from categorize.bins import Bins
from categorize.committee import Committee
from categorize.density import DensityEstimator
from categorize.documents import Embed, opening
from categorize.labeller import SHIPPED_WEIGHTS
from categorize.labels import PARENTS, TOPICS
from categorize.logistic import Logistic
from categorize.member import Lesson, Member
from categorize.model import Model
from categorize.network import Network
from categorize.rocchio import Rocchio
from categorize.rules import Rules
from categorize.views import Lexicon, Views
from pipeline.analysis import DIMENSIONS
from pipeline.recipes import label_sets
from pipeline.recipes.inputs import CachedEmbedder, Record, arguments
from pipeline.recipes.label_figures import figures
from pipeline.recipes.targets import event_of, region_of, subject_of, topic_of

# Embedding is the slow part, so it takes this many desk records for each combination of labels.
EMBEDDED_TEXTS = 1600
EMBEDDED_HEADLINES = 500
JUDGED_DESK_RECORDS = 6000
# What a record counts for, by origin, in learning and in calibration. Sable found that a few
# examples like the real nights beat many from section feeds.
IMPORTANCE = {"desk": 1.0, "stream": 5.0, "fiction": 10.0}
JUDGED = {"desk": 1.0, "stream": 2.0, "fiction": 6.0}

CONFIDENCE = DensityEstimator(60, prior=1.0)
MICRO = {
    "Naive Bayes": Member("opening", Bins("bayes", most=1), CONFIDENCE),
    "words": Member("words", Logistic(6.0, balance=0.7)),
    "meaning": Member("meaning", Logistic(4.0, balance=0.7)),
}
FULL = {
    "BINS": Member("opening", Bins("combo2", most=2, burstiness=True), CONFIDENCE),
    "Rocchio": Member("words", Rocchio(), CONFIDENCE),
    **MICRO,
}
NETWORK = {"network": Member("meaning", Network(balance=0.7))}
PLACES = {"places": Member("places", Logistic(balance=1.0))}
RULES = Rules(fewest=60, purity=0.995)
# The training sets are mostly politics, so probabilities are for a mix halfway to an even one.
BALANCE = 0.5

# A record's class for one classifier, or None where its origin does not settle it.
Target = Callable[[Record], str | None]


def tasks() -> Iterator[tuple[str, Target, Committee]]:
    yield "subject", subject_of, Committee(FULL | NETWORK, rules=RULES, balance=BALANCE)
    yield "region", region_of, Committee(FULL | PLACES, balance=1.0)
    yield "event", event_of, Committee(FULL | NETWORK, balance=BALANCE)
    # `single` and `multiple` follow from the shape of a story, not from the words of an article.
    for topic in TOPICS:
        if topic not in ("single", "multiple"):
            # The kinds of disaster are in their natural mix already.
            balance = 0.0 if PARENTS.get(topic) == "disasters" else BALANCE
            yield topic, partial(topic_of, topic), Committee(MICRO, balance=balance)


def origin_of(record: Record) -> str:
    return record.get("origin", "desk")


def embedded_rows(records: Sequence[Record]) -> np.ndarray:
    """Marks every model-labelled record, and a sample of each kind of desk record."""
    taken: Counter[object] = Counter()
    marks = []
    for record in records:
        topics = frozenset(name for name, holds in record.get("topics", {}).items() if holds)
        style = bool(record["title"]), bool(record["text"])
        kind = style, tuple(record.get("sections", ())), record.get("event"), topics
        taken[kind] += 1
        most = EMBEDDED_TEXTS if record["text"] else EMBEDDED_HEADLINES
        marks.append(taken[kind] <= most or origin_of(record) != "desk")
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
    judged[np.flatnonzero((origins == "desk") & (judged > 0))[JUDGED_DESK_RECORDS:]] = 0
    # These learn their region from their place names, so they cannot tell how far to trust those.
    placeless = np.array([len(record.get("sections", ())) > 1 for record in records])
    committees = {}
    for name, target, committee in tasks():
        names = np.array([target(record) or "" for record in records])
        scale = evened(records, names) if name == "region" else 1.0
        weights = judged * scale * ~placeless if name == "region" else judged
        lesson = Lesson(views, names, importance * scale, unlabelled)
        committees[name] = committee.fit(lesson, weights)
        rows = (weights > 0) & (names != "")
        print(figures(name, committee, names[rows], weights[rows]), flush=True)
    return committees


def main() -> None:
    needs = [*label_sets.DESK_SETS, label_sets.STREAM, *label_sets.HELD_OUT]
    options = arguments(__doc__, needs, SHIPPED_WEIGHTS)
    stream = label_sets.stream_articles(options.data)
    records = [*label_sets.desk_records(options.data), *label_sets.model_labelled(stream)]
    lexicon, views, unlabelled = read_views(records, stream, CachedEmbedder(options.cache))
    Model(lexicon, train(records, views, unlabelled)).write(options.output)
    print(f"wrote {options.output}", file=sys.stderr)


if __name__ == "__main__":
    main()
