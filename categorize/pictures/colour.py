"""A picture as histograms of colour and edge direction, in three bands from top to bottom."""

import numpy as np
from PIL import Image

SIDE = 96
BANDS = 3
HUES, SHADES, DIRECTIONS, CONTRASTS = 12, 4, 8, 6


def colour_features(image: Image.Image) -> np.ndarray:
    """Square roots of the histograms, on which a linear model compares them fairly."""
    small = image.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BOX)
    hue, saturation, value = np.moveaxis(np.asarray(small.convert("HSV")) / 256, 2, 0)
    down, across = np.gradient(np.asarray(small.convert("L")) / 256)
    contrast = np.hypot(down, across)
    # Shifted by half a bin, so that level and upright edges each fall in the middle of one.
    direction = (np.arctan2(down, across) / np.pi + 0.5 / DIRECTIONS) % 1
    shade = _bins(saturation, SHADES) * SHADES + _bins(value, SHADES)
    even = np.ones_like(value)
    measures = [
        (_bins(hue, HUES), HUES, 3 * saturation * value),
        (shade, SHADES * SHADES, even),
        (_bins(direction, DIRECTIONS), DIRECTIONS, contrast / (contrast.mean() + 1e-3)),
        (_bins(np.sqrt(3 * contrast), CONTRASTS), CONTRASTS, even),
    ]
    histograms = [
        np.bincount(band, band_weights, size) / band.size
        for bins, size, weights in measures
        for band, band_weights in zip(
            bins.reshape(BANDS, -1), weights.reshape(BANDS, -1), strict=True
        )
    ]
    return np.sqrt(np.concatenate(histograms)).astype(np.float32)


def _bins(fractions: np.ndarray, count: int) -> np.ndarray:
    return np.minimum((fractions * count).astype(int), count - 1)
