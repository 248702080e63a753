"""Carries multilingual embeddings into the space of the English embedder.

Likeness then has one scale in every language, so what was fitted to cosines serves them all.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from categorize.weights import read_weights, write_weights
from pipeline.analysis.model_files import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER

ALIGNMENT = Path(__file__).with_name("alignment.npz")
# Added to each variance, as a share of their mean, so that no direction of mere noise is magnified.
SHRINKAGE = 0.1


@dataclass(frozen=True)
class Alignment:
    matrix: np.ndarray
    offset: np.ndarray

    @classmethod
    def fit(cls, source: np.ndarray, target: np.ndarray) -> Self:
        """Whiten, rotate onto the target (Procrustes), and take on the target's spread and mean.

        Least squares would shrink the vectors towards their mean, and make all texts look alike.
        """
        centres = source.mean(axis=0), target.mean(axis=0)
        source, target = source - centres[0], target - centres[1]
        whiten, colour = _spread(source, -0.5), _spread(target, 0.5)
        left, _, right = np.linalg.svd((source @ whiten).T @ (target @ np.linalg.inv(colour)))
        matrix = whiten @ left @ right @ colour
        return cls(matrix, centres[1] - centres[0] @ matrix)

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        moved = vectors @ self.matrix + self.offset
        return moved / np.linalg.norm(moved, axis=-1, keepdims=True)

    def write(self, path: Path) -> None:
        arrays = {name: array.astype(np.float16) for name, array in vars(self).items()}
        write_weights(path, {"alignment": arrays | {"embedders": np.array(_EMBEDDERS)}})

    @classmethod
    def read(cls, path: Path) -> Self:
        arrays = read_weights(path)["alignment"]
        if (fitted := arrays.pop("embedders").tolist()) != _EMBEDDERS:
            raise ValueError(f"{path} was fitted for {fitted}, not for {_EMBEDDERS}")
        return cls(**{name: array.astype(np.float32) for name, array in arrays.items()})


_EMBEDDERS = [MULTILINGUAL_EMBEDDER.name, ENGLISH_EMBEDDER.name]


@cache
def shipped_alignment() -> Alignment:
    return Alignment.read(ALIGNMENT)


def _spread(centred: np.ndarray, power: float) -> np.ndarray:
    variances, axes = np.linalg.eigh(np.cov(centred.T))
    return axes * (variances + SHRINKAGE * variances.mean()) ** power @ axes.T
