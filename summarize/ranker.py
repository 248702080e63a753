"""Linear models over named features. Their weights are kept as JSON, where they can be read."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import fsum, tanh
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.json")

Features = Mapping[str, float]


@dataclass(frozen=True)
class Ranker:
    weights: Features

    def odds(self, features: Features) -> float:
        """In log odds. The features must be the very ones that it was fitted on."""
        if strange := (features.keys() ^ self.weights.keys()) - {"bias"}:
            raise KeyError(f"the features and the weights differ in {sorted(strange)}")
        terms = (self.weights[name] * value for name, value in features.items())
        return self.weights.get("bias", 0) + fsum(terms)

    def chance(self, features: Features) -> float:
        return (1 + tanh(self.odds(features) / 2)) / 2


Rankers = Mapping[str, Ranker]


@cache
def shipped_rankers() -> Rankers:
    saved = json.loads(WEIGHTS.read_bytes())["rankers"]
    return {name: Ranker(weights) for name, weights in saved.items()}


def shipped_embedder() -> str:
    """The name of the one whose cosines the shipped rankers were fitted on."""
    return json.loads(WEIGHTS.read_bytes())["embedder"]


def write_rankers(path: Path, fitted: Rankers, embedder: str) -> None:
    """Each recipe fits some of them, and the others stay as shipped."""
    rankers = {name: ranker.weights for name, ranker in {**shipped_rankers(), **fitted}.items()}
    text = json.dumps({"embedder": embedder, "rankers": rankers}, indent=1)
    path.write_text(text + "\n", encoding="utf-8")
