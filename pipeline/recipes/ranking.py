"""Fits the linear models of `summarize`, by a softmax over the options of each choice."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from summarize.ranker import Features, Ranker

# The features of some options, and how far each option is the right one. Their sum is its weight.
Choice = tuple[Features, np.ndarray]


def fit_ranker(choices: Sequence[Choice], penalty: float = 1.0) -> Ranker:
    """`penalty` is on the squared weights of the features, scaled to a deviation of 1."""
    names = list(dict.fromkeys(name for features, _ in choices for name in features))
    rows = np.concatenate(
        [
            np.array([features.get(name, absent) for name in names], np.float32).T
            for features, target in choices
            for absent in [np.zeros(len(target))]
        ]
    )
    # A rare feature must not get a large weight for being rare.
    scale = np.maximum(rows.std(axis=0), 0.15)
    rows /= scale
    targets = np.concatenate([target for _, target in choices])
    sizes = np.array([len(target) for _, target in choices])
    starts = np.cumsum(sizes) - sizes
    totals = np.repeat(np.add.reduceat(targets, starts), sizes)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = (rows @ weights.astype(np.float32)).astype(float)
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        scores -= np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), sizes)
        errors = (totals * np.exp(scores) - targets).astype(np.float32)
        return penalty * weights @ weights / 2 - targets @ scores, errors @ rows + penalty * weights

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", tol=1e-6).x
    return Ranker(dict(zip(names, (best / scale).round(3).tolist(), strict=True)))


def yes_or_no(features: Features, answers: Sequence[bool]) -> list[Choice]:
    """Choices between each option and nothing, which makes a score the log odds of a yes."""
    return [
        (
            {name: np.array([values[row], 0]) for name, values in features.items()},
            np.array([answer, not answer], float),
        )
        for row, answer in enumerate(answers)
    ]
