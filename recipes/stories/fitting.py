"""Fits and measures the small network that judges a pair of clusters.

Its weights have fixed signs, so more in common never makes one event less likely. That keeps it
sane on pairs unlike those that it learned from, and is why scikit-learn's networks do not serve.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, harmonic_mean

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from pipeline.stories.events import FEATURES, Model, link, network_inputs
from recipes.stories.examples import Examples
from recipes.stories.sets import Sample

UNITS = 8
NETWORKS = 4
PENALTY = 3e-5
STEPS = 200
_BOUNDS = {1: (0, None), 0: (None, None), -1: (None, 0)}


def trained(examples: Examples, shares: dict[str, float], without: int | None = None) -> Model:
    """With `without`, it sees no pair that holds an article of that fold."""
    kept = slice(None) if without is None else (examples.folds & (1 << without)) == 0
    return Model(shares, *fit(examples.pairs[kept], examples.same[kept], examples.weights[kept]))


def cross_validate(sample: Sample, models: Sequence[Model]) -> dict[str, float]:
    """Each model clusters the whole sample, and answers for the articles of its fold."""
    sizes, fold_by_story = (
        Counter(sample.stories),
        dict(zip(sample.stories, sample.folds, strict=True)),
    )
    counts = []  # For each article: those with its story and cluster, its cluster, its story.
    for fold in set(sample.folds):
        for rows in link(sample.evidence, models[fold].judge):
            for story, count in Counter(sample.stories[row] for row in rows).items():
                if fold_by_story[story] == fold:
                    counts += [(count, len(rows), sizes[story])] * count
    both, found, true = np.array(counts).T
    return {
        "pair precision": (both - 1).sum() / (found - 1).sum(),
        "pair recall": (both - 1).sum() / (true - 1).sum(),
        "B-cubed F1": harmonic_mean([fmean(both / found), fmean(both / true)]),
    }


def fit(pairs: np.ndarray, same: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`hidden` and `output` of a Model. `same` is the share of article pairs with one story."""
    pairs = network_inputs(pairs)
    mean, deviation = pairs.mean(axis=0), pairs.std(axis=0) + 1e-6
    inputs = np.column_stack([(pairs - mean) / deviation, np.ones(len(pairs))])
    data = [array.astype(np.float32) for array in (inputs, same, weights / weights.sum())]
    networks = [_network(seed, *data) for seed in range(NETWORKS)]
    # Side by side, the networks are one wider network that gives their mean.
    hidden = np.hstack([hidden for hidden, _ in networks])
    hidden[:-1] /= deviation[:, None]
    hidden[-1] -= mean @ hidden[:-1]
    outputs = np.array([output for _, output in networks]) / NETWORKS
    return hidden, np.append(outputs[:, :-1], outputs[:, -1].sum())


def _network(
    seed: int, inputs: np.ndarray, same: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    signs = np.append(np.repeat([*FEATURES.values(), 0], UNITS), [1] * UNITS + [0])
    cut = len(signs) - UNITS - 1
    penalties = PENALTY * np.append(np.ones(cut), [0.3] * UNITS + [0])

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        hidden, output = np.split(values.astype(np.float32), [cut])
        units = np.tanh(inputs @ hidden.reshape(-1, UNITS))
        odds = units @ output[:-1] + output[-1]
        errors = weights * (expit(odds) - same)
        inner = inputs.T @ ((1 - units**2) * errors[:, None]) * output[:-1]
        gradient = np.concatenate([inner.ravel(), units.T @ errors, [errors.sum()]])
        misfit = float(weights @ (np.logaddexp(0, odds) - same * odds))
        return misfit + penalties @ values**2, gradient + 2 * penalties * values

    start = np.random.default_rng(seed).normal(0, 0.15, len(signs))
    start = np.where(signs, np.abs(start) * signs / 2, start)
    start[cut:-1] = 2
    bounds = [_BOUNDS[sign] for sign in signs]
    best = minimize(loss, start, jac=True, bounds=bounds, options={"maxiter": STEPS}).x
    return best[:cut].reshape(-1, UNITS), best[cut:]
