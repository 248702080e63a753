"""Rebuild the weights for sections, topics and events from DATA/topics/train."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from categorize.documents import Document, Embed, opening, reading
from categorize.labeller import SHIPPED_WEIGHTS, TOPIC_PREFIX
from categorize.labels import TOPICS
from categorize.linear import Committee, Member, Views
from categorize.places import place_evidence
from categorize.weights import write_weights
from categorize.words import Vocabulary
from pipeline.recipes.inputs import CachedEmbedder, Record, arguments, read_records
from pipeline.recipes.targets import event_of, region_of, subject_of, topic_of

SETS = [
    f"topics/train/{name}.jsonl.gz"
    for name in ("huffpost", "huffpost-headlines", "portal", "wikinews")
]
# Embedding is the slow part, so it takes this many records for each combination of labels.
EMBEDDED_TEXTS = 1400
EMBEDDED_HEADLINES = 500
# For each view: the inverse of its regularization, and its share of the vote.
SUBJECT_VIEWS = {"words": (10.0, 0.6), "meaning": (4.0, 0.6)}
REGION_VIEWS = {"words": (3.0, 0.3), "meaning": (3.0, 0.4), "places": (1.0, 0.6)}

# A record's class for one classifier, or None where its origin does not settle it.
Target = Callable[[Record], str | None]


@dataclass(frozen=True)
class TrainingSet:
    """`rows` tells, for each view, which records it has a row for."""

    records: Sequence[Record]
    views: Views
    rows: dict[str, np.ndarray]

    def fit(
        self, target: Target, settings: dict[str, tuple[float, float]], *, balance: float
    ) -> Committee:
        names = np.array([target(record) or "" for record in self.records])
        members = {}
        for view, (strength, share) in settings.items():
            wanted = names[self.rows[view]]
            settled = wanted != ""
            member = Member.fit(
                self.views[view][settled], wanted[settled], strength=strength, balance=balance
            )
            members[view] = member.weighted(share)
        return Committee(tuple(sorted(set(names.tolist()) - {""})), members)


def embedded_rows(records: Sequence[Record]) -> np.ndarray:
    taken: Counter[object] = Counter()
    rows = []
    for row, record in enumerate(records):
        topics = frozenset(name for name, holds in record.get("topics", {}).items() if holds)
        style = bool(record["title"]), bool(record["text"])
        kind = style, tuple(record.get("sections", ())), record.get("event"), topics
        taken[kind] += 1
        if taken[kind] <= (EMBEDDED_TEXTS if record["text"] else EMBEDDED_HEADLINES):
            rows.append(row)
    return np.array(rows)


def train(records: Sequence[Record], embed: Embed, output: Path) -> None:
    # Ids are hashes, so their order is a repeatable shuffle.
    records = sorted(records, key=lambda record: record["id"])
    texts = [reading(Document(record["title"], record["text"])) for record in records]
    vocabulary = Vocabulary.learn(texts, fewest_texts=3)
    every, sample = np.arange(len(records)), embedded_rows(records)
    print(f"{len(records)} records; embedding {len(sample)}", file=sys.stderr)
    views = {
        "words": vocabulary.transform(texts),
        "meaning": embed([opening(records[row]["title"], records[row]["text"]) for row in sample]),
        "places": place_evidence(texts),
    }
    training = TrainingSet(records, views, {"words": every, "meaning": sample, "places": every})
    committees = {
        "subject": training.fit(subject_of, SUBJECT_VIEWS, balance=0.8),
        "region": training.fit(region_of, REGION_VIEWS, balance=1.0),
        "event": training.fit(event_of, SUBJECT_VIEWS, balance=1.0),
    }
    for topic in TOPICS:
        target = partial(topic_of, topic)
        if {"yes", "no"} <= set(map(target, records)):
            committees[TOPIC_PREFIX + topic] = training.fit(target, SUBJECT_VIEWS, balance=1.0)
        else:
            print(f"no classifier for {topic}: it needs examples for and against", file=sys.stderr)
    parts = {name: committee.to_arrays() for name, committee in committees.items()}
    write_weights(output, {"vocabulary": vocabulary.to_arrays(), **parts})


def main() -> None:
    options = arguments(__doc__, SETS, SHIPPED_WEIGHTS)
    records = [record for name in SETS for record in read_records(options.data / name)]
    train(records, CachedEmbedder(options.cache), options.output)
    print(f"wrote {options.output}", file=sys.stderr)


if __name__ == "__main__":
    main()
