"""Rebuild the picture weights from DATA/pictures, and print cross-validated figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import sparse
from sklearn.model_selection import GroupKFold

from categorize.documents import Embed
from categorize.labeller import Labeller
from categorize.labels import likeliest
from categorize.linear import Committee, Member, Views
from categorize.pictures.labeller import KINDS, SHIPPED_WEIGHTS, PictureInput, picture_views
from categorize.weights import write_weights
from categorize.words import Vocabulary
from pipeline.recipes.inputs import CachedEmbedder, arguments, read_records

FITTED_SETS = ("captions", "photos", "scenes")
# Its terms are non-commercial, so it is measured and never learned from.
REPORTED_SET = "crisis"
FOLDS = 5
# For each view: the inverse of its regularization, and its share of the vote.
CAPTION_VIEWS = {"words": (30.0, 0.6), "meaning": (20.0, 0.7)}
VIEWS = dict.fromkeys(KINDS, CAPTION_VIEWS) | {
    "setting": CAPTION_VIEWS | {"colour": (3.0, 0.8)},
    "people": CAPTION_VIEWS | {"colour": (1.0, 0.7)},
}
# The share of the vote that the articles' event classifier has on a caption.
NEWS_SHARE = 0.5
# The site promises 0.85; the rest is a margin for choosing a threshold on few examples.
SHOWN_ACCURACY = 0.88
FEWEST_SHOWN = 20
NEVER_SHOWN = 2.0


@dataclass(frozen=True)
class Example:
    origin: str
    group: str
    views: Views
    labels: dict[str, str | None]


@dataclass(frozen=True)
class Guess:
    origin: str
    probability: float
    right: bool


def read_examples(folder: Path, name: str, vocabulary: Vocabulary, embed: Embed) -> list[Example]:
    examples = []
    for record in read_records(folder / f"{name}.jsonl.gz"):
        image = Image.open(folder / record["path"]) if record["path"] else None
        views = picture_views(PictureInput(record["caption"], image), vocabulary, embed)
        labels = {kind: (record | record["scenes"])[kind] for kind in KINDS}
        examples.append(Example(name, record["group"], views, labels))
    return examples


def fit(kind: str, examples: Sequence[Example], news: Committee) -> Committee:
    members = {}
    for view, (strength, share) in VIEWS[kind].items():
        seen = [example for example in examples if view in example.views]
        stack = sparse.vstack if view == "words" else np.vstack
        rows = stack([example.views[view] for example in seen])
        names = [str(example.labels[kind]) for example in seen]
        member = Member.fit(rows, names, strength=strength, balance=0.5).weighted(share)
        if kind == "event":
            prior = news.members[view].weighted(NEWS_SHARE)
            member = Member(member.coefficients + prior.coefficients, member.bias + prior.bias)
        members[view] = member
    return Committee(tuple(sorted({str(example.labels[kind]) for example in examples})), members)


def guess(kind: str, committee: Committee, example: Example) -> Guess:
    [probabilities] = committee.probabilities(example.views)
    name = likeliest(probabilities)
    return Guess(example.origin, probabilities[name], name == example.labels[kind])


def cross_validate(kind: str, examples: Sequence[Example], news: Committee) -> list[Guess]:
    guesses = []
    groups = [example.group for example in examples]
    for taught, held_out in GroupKFold(FOLDS).split(groups, groups=groups):
        committee = fit(kind, [examples[row] for row in taught], news)
        guesses += [guess(kind, committee, examples[row]) for row in held_out]
    return guesses


def threshold(guesses: Sequence[Guess]) -> float:
    """The lowest probability from which enough guesses are right often enough."""
    lowest, right = NEVER_SHOWN, 0
    for count, made in enumerate(sorted(guesses, key=lambda made: -made.probability), 1):
        right += made.right
        if count >= FEWEST_SHOWN and right / count >= SHOWN_ACCURACY:
            lowest = made.probability
    return lowest


def report(kind: str, guesses: Sequence[Guess], shown_from: float) -> None:
    for origin in sorted({made.origin for made in guesses}):
        own = [made for made in guesses if made.origin == origin]
        shown = [made.right for made in own if made.probability >= shown_from]
        accuracy = np.mean([made.right for made in own])
        then = f"{np.mean(shown):.3f}" if shown else "-"
        share = len(shown) / len(own)
        print(f"{kind:9}{origin:9}{len(own):5}{accuracy:10.3f}{share:7.2f}{then:>12}")


def main() -> None:
    files = [f"pictures/{name}.jsonl.gz" for name in (*FITTED_SETS, REPORTED_SET)]
    options = arguments(__doc__, files, SHIPPED_WEIGHTS)
    folder, embed = options.data / "pictures", CachedEmbedder(options.cache)
    news = Labeller.load()
    vocabulary = news.vocabulary
    examples = [
        example
        for name in FITTED_SETS
        for example in read_examples(folder, name, vocabulary, embed)
    ]
    outside = read_examples(folder, REPORTED_SET, vocabulary, embed)
    parts, thresholds = {"vocabulary": vocabulary.to_arrays()}, {}
    print(f"{'label':9}{'set':9}{'n':>5}{'accuracy':>10}{'shown':>7}{'then right':>12}")
    for kind in KINDS:
        settled = [example for example in examples if example.labels[kind]]
        guesses = cross_validate(kind, settled, news.event)
        # Rooms against landscapes are far easier than news, and would set the bar too low.
        shown_from = threshold([made for made in guesses if made.origin != "scenes"])
        committee = fit(kind, settled, news.event)
        guesses += [guess(kind, committee, example) for example in outside if example.labels[kind]]
        report(kind, guesses, shown_from)
        parts[kind], thresholds[kind] = committee.to_arrays(), np.array(shown_from)
    write_weights(options.output, parts | {"thresholds": thresholds})


if __name__ == "__main__":
    main()
