"""The fitted models of gists and names."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from summarize.ranker import Features, Ranker, read_rankers

WEIGHTS = Path(__file__).with_name("weights.json")


@cache
def gist_rankers() -> dict[str, Ranker]:
    return read_rankers(WEIGHTS)


def columns(rows: Sequence[Mapping[str, float]]) -> Features:
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: np.array([row.get(name, 0) for row in rows], float) for name in names}
