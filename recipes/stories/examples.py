"""The pairs of clusters that the judge meets as it clusters the samples."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import partial
from pathlib import Path

import numpy as np

from pipeline.runtime import code_version, id_of
from pipeline.stories.events import FEATURES, Judge, link
from recipes.stories.sets import Sample

PAIRS_A_SAMPLE = 4000
# Pairs come from plain average link, stopped at a likeness that is about right and at one too low.
STOPS = (0.3, 0.18)
CERTAIN_LIKENESS = 0.65
_BODY, _MEANING, _GAP = map(list(FEATURES).index, ("body link", "meaning link", "gap"))


@dataclass(frozen=True)
class Examples:
    """A row for each pair of clusters."""

    pairs: np.ndarray
    same: np.ndarray  # The share of its pairs of articles that have one story.
    weights: np.ndarray
    lone: np.ndarray  # Whether both are single articles.
    folds: np.ndarray  # A bit is set for the fold of each of its articles.


def plain_examples(sample: Sample, cache: Path | None) -> Examples:
    """What average link meets. Finding them is the slow part, so they are kept in `cache`."""
    find = partial(_met, sample, [partial(_likeness, less=stop) for stop in STOPS])
    if cache is None:
        return _costed(find(), sample)
    path = cache / f"examples-{_fingerprint(sample)}.npz"
    if not path.exists():
        np.savez(path, **asdict(find()))
    with np.load(path) as saved:
        return _costed(Examples(**saved), sample)


def judged_examples(sample: Sample, judge: Judge) -> Examples:
    """What a judge meets after its own merges, right or wrong."""
    return _costed(_met(sample, [judge]), sample)


def joined(parts: Sequence[Examples]) -> Examples:
    names = (field.name for field in fields(Examples))
    return Examples(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))


def _costed(met: Examples, sample: Sample) -> Examples:
    caution = np.where(met.lone, sample.lone_caution, sample.caution)
    cost = sample.weight * (met.same + caution * (1 - met.same))
    return replace(met, weights=cost * met.weights)


def _fingerprint(sample: Sample) -> str:
    evidence = sample.evidence
    arrays = evidence.terms.data, evidence.vectors, evidence.tallies, evidence.kinds
    content = hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()
    code = code_version("pipeline.stories.events"), Path(__file__).read_bytes()
    return id_of(code, content, sample.stories, sample.folds)


def _met(sample: Sample, judges: Sequence[Judge]) -> Examples:
    met: dict[tuple[frozenset[int], frozenset[int]], np.ndarray] = {}

    def note(rows: list[int], others: list[list[int]], pairs: np.ndarray) -> None:
        ours = frozenset(rows)
        met.update(zip(((ours, frozenset(other)) for other in others), pairs, strict=True))

    for judge in judges:
        link(sample.evidence, judge, note)
    clusters, pairs = list(met), np.array(list(met.values()))
    likeness, sizes = _likeness(pairs), np.array([[len(a), len(b)] for a, b in clusters])
    weights = (2 * sizes.prod(axis=1) / sizes.sum(axis=1)) ** 0.8 * (likeness < CERTAIN_LIKENESS)
    weights /= weights.sum()
    # A sample keeps the fit quick. It favours the doubtful pairs, and the weights undo that.
    chances = np.minimum(1, PAIRS_A_SAMPLE * weights * np.clip(4 * likeness, 0.1, 1))
    kept = np.flatnonzero(np.random.default_rng(0).random(len(pairs)) < chances)
    counts = [[Counter(sample.stories[row] for row in rows) for rows in clusters[k]] for k in kept]
    same = np.array([sum(a[story] * b[story] for story in a) for a, b in counts])
    same = same / sizes[kept].prod(axis=1)
    folds = [sum({1 << sample.folds[row] for rows in clusters[k] for row in rows}) for k in kept]
    lone = sizes[kept].max(axis=1) == 1
    return Examples(pairs[kept], same, weights[kept] / chances[kept], lone, np.array(folds))


def _likeness(pairs: np.ndarray, less: float = 0) -> np.ndarray:
    return (pairs[:, _BODY] ** 2 + pairs[:, _MEANING] ** 2) / 2 * (1 - pairs[:, _GAP] / 10) - less
