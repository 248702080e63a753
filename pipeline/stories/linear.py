"""The fitted weights behind the editorial choices: one linear model over named features each."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CHOICE_WEIGHTS = Path(__file__).with_name("choices.json")

Features = Mapping[str, float]


@dataclass(frozen=True)
class Weights:
    twin: Features
    importance: Features
    gravity: Sequence[float]  # What each dimension of a story's meaning adds to its importance.

    def save(self, path: Path) -> None:
        parts = (f'"{name}": {json.dumps(own)}' for name, own in vars(self).items())
        path.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")


@cache
def shipped_weights() -> Weights:
    return Weights(**json.loads(CHOICE_WEIGHTS.read_bytes()))


def score(weights: Features, features: Features) -> float:
    return weights.get("bias", 0) + sum(weights[name] * own for name, own in features.items())
