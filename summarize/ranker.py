"""Linear models over named features. Their weights are kept as JSON, where they can be read."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

# For each feature, its value for each of the options.
Features = Mapping[str, np.ndarray]


@dataclass(frozen=True)
class Ranker:
    weights: Mapping[str, float]

    def scores(self, features: Features) -> np.ndarray:
        """Log odds, one for each option. A feature that was never fitted counts for nothing."""
        weights = np.array([self.weights.get(name, 0) for name in features])
        return weights @ np.array(list(features.values()), float)


def read_rankers(path: Path) -> dict[str, Ranker]:
    return {name: Ranker(weights) for name, weights in json.loads(path.read_bytes()).items()}


def write_rankers(path: Path, rankers: Mapping[str, Ranker]) -> None:
    weights = {name: dict(ranker.weights) for name, ranker in rankers.items()}
    path.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")
