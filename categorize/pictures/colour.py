"""A picture as histograms of colour (Sable 8.1, 8.2.2), and of edges and texture.

Colour alone tells rooms from landscapes, but hardly news photos apart; straight edges and smooth
surfaces do.
"""

from collections.abc import Iterator

import numpy as np
from PIL import Image

SIDE = 120
BANDS = 3
HUES, SHADES, DIRECTIONS, CONTRASTS = 12, 4, 8, 6
GREY_SATURATION = 0.12
FLAT_SHARE = 0.8
_RING = ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))
# The 58 rings with one brighter arc each have a bin, and all other rings share bin 0.
_ONE_ARC = np.array(
    [(ring ^ (ring >> 1 | (ring & 1) << 7)).bit_count() <= 2 for ring in range(256)]
)
_PATTERNS = np.cumsum(_ONE_ARC) * _ONE_ARC


def colour_features(image: Image.Image) -> np.ndarray:
    """Square roots of the histograms, on which a linear model compares them fairly."""
    small = image.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BOX)
    greys = [np.asarray(small.convert("L").reduce(step), np.float32) / 256 for step in (1, 2, 4)]
    histograms = [
        *_colours(small.reduce(2)),
        *_edges(greys[0]),
        *(_texture(grey) for grey in greys[:2]),
        *(histogram for grey in greys for histogram in _lines(grey)),
    ]
    return np.sqrt(np.concatenate(histograms)).astype(np.float32)


def is_flat(image: Image.Image) -> bool:
    """Whether three exact colours fill nearly all of it, as they do in no photograph."""
    pixels = np.asarray(image.resize((64, 64), Image.Resampling.NEAREST).convert("RGB")) // 4
    _, counts = np.unique(pixels.reshape(-1, 3) @ (1 << 12, 1 << 6, 1), return_counts=True)
    return bool(np.sort(counts)[-3:].sum() >= FLAT_SHARE * counts.sum())


def _colours(image: Image.Image) -> Iterator[np.ndarray]:
    hue, saturation, value = np.moveaxis(np.asarray(image.convert("HSV")) / 256, 2, 0)
    yield from _histograms(_bins(hue, HUES), HUES, BANDS, 3 * saturation * value)
    shade = _bins(saturation, SHADES) * SHADES + _bins(value, SHADES)
    yield from _histograms(shade, SHADES * SHADES, BANDS)
    tinted = SHADES + _bins(hue, HUES) * 6 + _bins(1.4 * saturation, 2) * 3 + _bins(value, 3)
    colour = np.where(saturation < GREY_SATURATION, _bins(value, SHADES), tinted)
    yield from _histograms(colour, SHADES + HUES * 6, 2)


def _edges(grey: np.ndarray) -> Iterator[np.ndarray]:
    down, across = np.gradient(grey)
    contrast = np.hypot(down, across)
    direction = _directions(np.arctan2(down, across), DIRECTIONS)
    yield from _histograms(direction, DIRECTIONS, BANDS, contrast / (contrast.mean() + 1e-3))
    yield from _histograms(_bins(np.sqrt(3 * contrast), CONTRASTS), CONTRASTS, BANDS)


def _texture(grey: np.ndarray) -> np.ndarray:
    """Local binary patterns: which of a pixel's eight neighbours are brighter than it."""
    inner = len(grey) - 2
    brighter = [grey[y : y + inner, x : x + inner] > grey[1:-1, 1:-1] + 0.01 for y, x in _RING]
    return _histograms(_PATTERNS[np.packbits(brighter, axis=0)], _PATTERNS.max() + 1, 1)[0]


def _lines(grey: np.ndarray) -> Iterator[np.ndarray]:
    """How far the edges in each neighbourhood run one way, and which (the structure tensor)."""
    from scipy.ndimage import uniform_filter

    down, across = np.gradient(grey)
    xx, yy, xy = (uniform_filter(p, 5) for p in (across * across, down * down, across * down))
    energy = np.maximum(xx + yy, 0)
    straightness = (np.hypot(xx - yy, 2 * xy) / (energy + 1e-6)) ** 2
    yield from _histograms(_bins(straightness, 5) * 4 + _bins((25 * energy) ** 0.25, 4), 20, 1)
    direction = _directions(np.arctan2(2 * xy, xx - yy) / 2, 12)
    yield from _histograms(direction, 12, 1, 3 * straightness**2)


def _histograms(
    bins: np.ndarray, size: int, bands: int, weights: np.ndarray | None = None
) -> list[np.ndarray]:
    """One for each band, from top to bottom."""
    weights = np.ones(bins.shape) if weights is None else weights
    rows = zip(bins.reshape(bands, -1), weights.reshape(bands, -1), strict=True)
    return [np.bincount(band, weight, size) / band.size for band, weight in rows]


def _directions(angles: np.ndarray, count: int) -> np.ndarray:
    # Shifted by half a bin, so that level and upright edges each fall in the middle of one.
    return _bins((angles / np.pi + 0.5 / count) % 1, count)


def _bins(fractions: np.ndarray, count: int) -> np.ndarray:
    return np.minimum((fractions * count).astype(int), count - 1)
