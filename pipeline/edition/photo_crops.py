"""Finds the files that are crops of one photograph, without comparing every two.

Blobs that look alike are found by hashing. Those of two files suggest how one lies on the
other, and the pixels of the overlap decide.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from PIL import Image

from pipeline.analysis import Sketch

# Each table sorts the blobs by the side of random planes on which they lie.
TABLES, PLANES, NEIGHBOURS = 16, 24, 3
ALIKE_BLOBS = 0.93
LEAST_BLOBS = 2
# Bounds the comparisons of pixels for each file, however many others look like it.
MOST_TRIES = 12
SLACK = 2.0  # Pixels of a sketch by which a blob may miss its place.
# The overlap's least share of the file that it fills the more, and of the other.
OVERLAP, SMALLEST_CROP = 0.45, 0.25
SAME_PIXELS = 0.8


def with_crops_joined(numbers: Sequence[int], sketches: Sequence[Sketch]) -> list[int]:
    """Each file has its photograph's number. Crops of one photograph come to share theirs."""
    if not sketches:
        return []
    from scipy.cluster.hierarchy import DisjointSet

    photographs = DisjointSet(numbers)
    blobs = np.concatenate([sketch.blobs for sketch in sketches])
    owners = np.repeat(np.arange(len(sketches)), [len(sketch.blobs) for sketch in sketches])
    alike = _alike_blobs(blobs["looks"], owners)
    shared = defaultdict(list)
    for row, (one, other) in enumerate(owners[alike].tolist()):
        shared[one, other].append(row)
    tries = [0] * len(sketches)
    for (one, other), rows in sorted(shared.items(), key=lambda item: -len(item[1])):
        if len(rows) < LEAST_BLOBS or photographs.connected(numbers[one], numbers[other]):
            continue
        if min(tries[one], tries[other]) < MOST_TRIES:
            tries[one] += 1
            tries[other] += 1
            placing = _placing(blobs[alike[rows, 0]], blobs[alike[rows, 1]])
            if placing and _coincide(sketches[one].grey, sketches[other].grey, *placing):
                photographs.merge(numbers[one], numbers[other])
    return [photographs[number] for number in numbers]


def _alike_blobs(looks: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Pairs of rows, the lower first. Only neighbours in a table are compared."""
    vectors, pairs = looks / np.float32(127), []
    for planes in np.random.default_rng(0).normal(size=(TABLES, looks.shape[1], PLANES)):
        keys = (vectors @ planes.astype(np.float32) > 0) @ (1 << np.arange(PLANES))
        order = np.argsort(keys, kind="stable")
        ordered = vectors[order]
        for gap in range(1, NEIGHBOURS + 1):
            (at,) = np.nonzero(np.einsum("ij,ij->i", ordered[:-gap], ordered[gap:]) > ALIKE_BLOBS)
            lower, higher = np.sort([order[at], order[at + gap]], axis=0)
            pairs.append(lower * len(looks) + higher)
    found = np.column_stack(np.divmod(np.unique(np.concatenate(pairs)), len(looks) or 1))
    return found[owners[found[:, 0]] != owners[found[:, 1]]]


def _placing(ours: np.ndarray, theirs: np.ndarray) -> tuple[float, np.ndarray] | None:
    """The scale and shift that take most of our blobs to theirs. Each pair proposes one."""
    here, there = ours["place"].astype(float), theirs["place"].astype(float)
    scales = (theirs["radius"] / ours["radius"])[:, None]
    apart_here, apart_there = here[:, None] - here, there[:, None] - there
    misses = np.linalg.norm(scales[..., None] * apart_here - apart_there, axis=2)
    agreeing = misses < SLACK + 0.08 * np.linalg.norm(apart_there, axis=2)
    best = agreeing[agreeing.sum(axis=1).argmax()]
    here, there = here[best], there[best]
    spread = here - here.mean(axis=0)
    if (spread**2).sum() < SLACK**2:
        return None
    scale = float((spread * there).sum() / (spread**2).sum())
    return scale, np.median(there - scale * here, axis=0)


def _coincide(ours: np.ndarray, theirs: np.ndarray, scale: float, shift: np.ndarray) -> bool:
    """Edges are compared, not shades: two photographs of one podium have the same shades."""
    if scale <= 0:
        return False
    start = np.maximum(shift, 0)
    end = np.minimum(shift + scale * np.array(ours.shape), theirs.shape)
    sides = np.maximum(end - start, 0)
    shares = sides.prod() / theirs.size, sides.prod() / scale**2 / ours.size
    if max(shares) < OVERLAP or min(shares) < SMALLEST_CROP:
        return False
    size = np.ceil(sides / max(scale, 1)).astype(int)
    one = _edges(ours, (start - shift) / scale, (end - shift) / scale, size)
    other = _edges(theirs, start, end, size)
    return bool(one @ other > SAME_PIXELS * np.linalg.norm(one) * np.linalg.norm(other))


def _edges(grey: np.ndarray, start: np.ndarray, end: np.ndarray, size: np.ndarray) -> np.ndarray:
    """The gradient, with the strongest edges weakened so that no logo or frame decides alone."""
    (top, left), (bottom, right) = start, np.minimum(end, grey.shape)
    image = Image.fromarray(grey.astype(np.float32))
    part = image.resize((size[1], size[0]), Image.Resampling.BILINEAR, (left, top, right, bottom))
    gradient = np.array(np.gradient(np.asarray(part)))
    return (gradient / np.sqrt(np.hypot(*gradient) + 2)).ravel()
