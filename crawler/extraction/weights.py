"""The fitted models of extraction, as `recipes.pages` writes them."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

WEIGHTS = Path(__file__).with_name("weights.npz")


@cache
def shipped() -> dict[str, Any]:
    import numpy as np

    with np.load(WEIGHTS) as arrays:
        return dict(arrays)


def line_odds(rows: Sequence[Sequence[float]], weights: Mapping[str, Any]) -> list[float]:
    """For each line, the log odds that it is the article's, by boosted trees.

    All trees' nodes are in one array, and a leaf leads to itself.
    """
    import numpy as np

    if not len(rows):
        return []
    table = np.asarray(rows, np.float32)
    starts = np.arange(0, table.size, table.shape[1])[:, None]
    children = np.column_stack([weights["right"], weights["left"]])
    nodes = np.tile(weights["roots"], (len(rows), 1))
    for _ in range(weights["depth"]):  # `take` reads an array as flat, and is faster than an index.
        values = table.take(starts + weights["feature"].take(nodes))
        nodes = children.take(2 * nodes + (values <= weights["threshold"].take(nodes)))
    return (weights["value"][nodes].sum(axis=1) + weights["baseline"]).tolist()


def index_odds(signs: Sequence[float], weights: Mapping[str, Any]) -> float:
    """The log odds that a page is a list of links, by logistic regression."""
    return float(weights["index"] @ [*signs, 1])
