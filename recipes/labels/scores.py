"""Cross-validated figures of a committee and of each of its members."""

import numpy as np
from sklearn.metrics import f1_score

from categorize.articles.committee import Committee
from categorize.estimators.base import row_weights
from categorize.records.labels import TOPIC_THRESHOLD
from recipes.labels.fitting import HeldOut


def committee_figures(
    name: str, committee: Committee, held_out: HeldOut, names: np.ndarray, weights: np.ndarray
) -> str:
    """Accuracy, or F1 for a topic. Each member's trust follows its figure in brackets."""
    truth = names[:, None] == committee.classes_
    topic = "yes" in committee.classes_
    trusts = dict(zip(committee.members, committee.pool.trust_, strict=True))
    cells = []
    for member, chances in held_out.items():
        if topic:
            holds = chances[:, 1] >= TOPIC_THRESHOLD
            figure = f1_score(truth[:, 1], holds, sample_weight=weights)
        else:
            figure = np.average(chances.argmax(axis=1) == truth.argmax(axis=1), weights=weights)
        trust = f" ({trusts[member]:.2f})" if member in trusts else ""
        cells.append(f"{member} {figure:.3f}{trust}")
    mix = row_weights(truth.argmax(axis=1), weights, committee.pool.balance)
    gap = calibration_error(held_out["committee"], truth, mix)
    return f"{name}: {', '.join(cells)}; calibration error {gap:.3f}"


def calibration_error(chances: np.ndarray, truth: np.ndarray, weights: np.ndarray) -> float:
    """The mean gap, over tenths of probability, between what was promised and what came true."""
    tenths = np.minimum(chances * 10, 9).astype(int)
    gaps = np.bincount(tenths.ravel(), ((chances - truth) * weights[:, None]).ravel())
    return float(np.abs(gaps).sum() / weights.sum() / chances.shape[1])
