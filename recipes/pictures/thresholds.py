"""From which probability a picture's label is shown, and how often it is then right."""

from dataclasses import dataclass

import numpy as np

from categorize.pictures.labeller import NEVER_SHOWN

PROMISED_ACCURACY = 0.85
# The promise must hold with 95% confidence, which a lucky run of a few guesses cannot give.
Z = 1.645
# A margin for captions that are harder than the labelled ones, whose doubtful cases are left out.
LEAST_ACCURACY = 0.92
LEAST_PROBABILITY = 0.6
# Guesses this probable are too few to prove the promise. They are shown if they bear it out.
HIGH_PROBABILITY, FEWEST_GUESSES = 0.9, 10


@dataclass(frozen=True)
class Trials:
    """Guesses at records that the guesser had not learned from."""

    folds: np.ndarray
    probabilities: np.ndarray
    right: np.ndarray


def threshold(probabilities: np.ndarray, right: np.ndarray) -> float:
    """The lowest probability from which enough guesses are right often enough."""
    order = np.argsort(-probabilities)
    counts = np.arange(1, len(order) + 1)
    error = np.sqrt(PROMISED_ACCURACY * (1 - PROMISED_ACCURACY) / counts)
    needed = np.maximum(PROMISED_ACCURACY + Z * error, LEAST_ACCURACY)
    good = np.cumsum(right[order]) >= needed * counts
    lowest = probabilities[order][good].min(initial=NEVER_SHOWN)
    high = right[probabilities >= HIGH_PROBABILITY]
    if len(high) >= FEWEST_GUESSES and high.mean() >= PROMISED_ACCURACY:
        lowest = min(lowest, HIGH_PROBABILITY)
    return max(float(lowest), LEAST_PROBABILITY)


def shown_unseen(trials: Trials) -> np.ndarray:
    """Whether each guess is shown, by a threshold that the other folds chose."""
    shown = np.zeros(len(trials.right), bool)
    for fold in np.unique(trials.folds):
        in_fold = trials.folds == fold
        bar = threshold(trials.probabilities[~in_fold], trials.right[~in_fold])
        shown[in_fold] = trials.probabilities[in_fold] >= bar
    return shown
