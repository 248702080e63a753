"""Sable's table 4.5 on Reuters-21578, and the committee: `python -m benchmarks.reuters DATA`.

Every choice of a threshold, a count of neighbours or a method is made by cross-validation within
the training stories; thresholds and counts, as in the thesis, by micro F1.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.svm import LinearSVC

from categorize.articles.committee import Member
from categorize.articles.views import Views
from categorize.estimators.density import DensityEstimator, nearest
from categorize.estimators.logistic import Logistic
from categorize.estimators.pool import Pool
from categorize.estimators.rocchio import centroids
from categorize.records.documents import opening
from recipes.inputs import CachedEmbedder, read_records
from recipes.labels.committees import FULL
from recipes.labels.fitting import TrainingSet, calibrated, learn_lexicon

FOLDS = 3
TEST = FOLDS  # The fold number of the test stories.
NEIGHBOURS = (5, 10, 20, 40)
THRESHOLDS = (0.3, 0.4, 0.5, 0.6)
MEMBERS = FULL | {"words": Member("words", Logistic(20.0, balance=1.0, compact=True))}
SABLE = {
    "Rocchio, Pcut": "70.96 / 50.14",
    "Rocchio, density estimation": "82.98 / 40.52",
    "Rocchio, their combination": "82.15 / 51.18",
    "SVM": "85.99 / 52.51",
}

# A method's name, and whether it gives each test story each topic.
Rows = Iterator[tuple[str, np.ndarray]]


def f1(said: np.ndarray, truth: np.ndarray, axis: int | None = None) -> Any:
    return 2 * (said & truth).sum(axis) / np.maximum(said.sum(axis) + truth.sum(axis), 1)


def unseen(answer: Callable[[np.ndarray, np.ndarray], Any], folds: np.ndarray) -> np.ndarray:
    """`answer(taught, asked)` for each fold in turn, taught by the other training stories."""
    asked = [folds == fold for fold in range(TEST + 1)]
    parts = np.concatenate([answer(~rows & (folds != TEST), rows) for rows in asked])
    return parts[np.argsort(np.argsort(folds, kind="stable"))]


def pcut(scores: np.ndarray, truth: np.ndarray, taught: np.ndarray, asked: np.ndarray) -> Any:
    """Give each topic the share of stories that it had in training, and at least one."""
    wanted = np.maximum(1, np.round(truth[taught].mean(axis=0) * asked.sum()))
    return (-scores[asked]).argsort(axis=0).argsort(axis=0) < wanted


def rocchio_rows(words: Any, truth: np.ndarray, folds: np.ndarray) -> Rows:
    train = folds != TEST
    scores = unseen(lambda old, new: words[new] @ centroids(words[old], 1.0 * truth[old]), folds)

    def density(count: int, taught: np.ndarray, asked: np.ndarray) -> np.ndarray:
        rows, weights = nearest(scores[taught], scores[asked], count)
        return np.einsum("rn,rnc->rc", weights, truth[taught][rows])

    cut = unseen(partial(pcut, scores, truth), folds)
    chances = [unseen(partial(density, count), folds) for count in NEIGHBOURS]
    dense = max(
        (chance >= threshold for chance, threshold in product(chances, THRESHOLDS)),
        key=lambda said: f1(said[train], truth[train]),
    )
    better = f1(dense[train], truth[train], 0) > f1(cut[train], truth[train], 0)
    yield "Rocchio, Pcut", cut[~train]
    yield "Rocchio, density estimation", dense[~train]
    yield "Rocchio, their combination", np.where(better, dense, cut)[~train]


def member_scores(
    member: Member, views: Views, truth: np.ndarray, taught: np.ndarray, asked: np.ndarray
) -> np.ndarray:
    """By story, topic, and then against and for. A topic with no example is scored as absent."""
    scores = np.tile([9.0, -9.0], (asked.sum(), truth.shape[1], 1))
    for topic in np.flatnonzero(truth[taught].any(axis=0)):
        training = TrainingSet(views, np.where(truth[:, topic], "yes", "no"), np.ones(len(truth)))
        scores[:, topic] = training.fitted(member, taught).scores(views[member.view][asked])
    return scores


def cutoffs(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Each topic's scores at its Pcut threshold: less these, all topics are on one scale."""
    topics = np.arange(truth.shape[1])
    return scores[(-scores[:, :, 1]).argsort(axis=0)[truth.sum(axis=0), topics], topics]


def committee_rows(views: Views, truth: np.ndarray, folds: np.ndarray) -> Rows:
    """A third of the topics have under ten examples, so all share one confidence and one pool.
    The first fold measures confidence, and the others trust."""
    first, others = folds == 0, (folds > 0) & (folds != TEST)

    def decided(chances: np.ndarray) -> np.ndarray:
        # Every story has a topic, so its likeliest always holds.
        likeliest = np.eye(truth.shape[1], dtype=bool)[chances.argmax(axis=1)]
        return max(
            (likeliest | (chances >= threshold) for threshold in THRESHOLDS),
            key=lambda said: f1(said[others], truth[others]),
        )[folds == TEST]

    def pooled(votes: np.ndarray) -> np.ndarray:
        pairs = votes.reshape(truth.size, -1)
        pool = Pool().fit(pairs[np.repeat(others, truth.shape[1])], truth[others].ravel())
        return pool.predict_proba(pairs)[:, 1].reshape(truth.shape)

    votes = []
    for name, member in MEMBERS.items():
        scores = unseen(partial(member_scores, member, views, truth), folds)
        if member.density:
            scores -= cutoffs(scores[folds != TEST], truth[folds != TEST])
            member = replace(member, density=DensityEstimator(30, prior=0.1, most_rows=60_000))
        member = calibrated(member, scores[first].reshape(-1, 2), truth[first].ravel())
        votes.append(np.stack([member.votes(topic) for topic in scores.swapaxes(0, 1)], axis=1))
        yield f"member: {name}", decided(pooled(votes[-1]))
    yield "committee", decided(pooled(np.concatenate(votes, axis=2)))


def peer_rows(words: Any, truth: np.ndarray, folds: np.ndarray) -> Rows:
    train, svm = folds != TEST, LinearSVC(class_weight="balanced", max_iter=10_000, random_state=0)
    said = [svm.fit(words[train], topic[train]).predict(words[~train]) for topic in truth.T]
    yield "SVM", np.transpose(said)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="holds the folder reuters21578")
    parser.add_argument("--cache", type=Path, help="a folder that keeps embeddings between runs")
    options = parser.parse_args()
    train, test = (
        read_records(options.data / f"reuters21578/{name}.jsonl.gz") for name in ("train", "test")
    )
    stories = train + test
    topics = sorted({topic for story in train for topic in story["origin_labels"]})
    truth = np.array([[topic in story["origin_labels"] for topic in topics] for story in stories])
    folds = np.r_[np.arange(len(train)) % FOLDS, np.full(len(test), TEST)]
    texts = [f"{story['title']}\n{story['text']}" for story in stories]
    vectors = CachedEmbedder(options.cache)(
        [opening(story["title"], story["text"]) for story in stories]
    )
    views = learn_lexicon(texts[: len(train)], fewest_texts=2).views(texts, vectors)

    print(f"{'micro / macro F1':30}{'nightdesk':16}Sable")
    for rows in (
        rocchio_rows(views["words"], truth, folds),
        peer_rows(views["words"], truth, folds),
        committee_rows(views, truth, folds),
    ):
        for name, said in rows:
            micro, macro = (100 * f1(said, truth[folds == TEST], by).mean() for by in (None, 0))
            print(f"{name:30}{micro:.2f} / {macro:.2f}   {SABLE.get(name, '')}", flush=True)


if __name__ == "__main__":
    main()
