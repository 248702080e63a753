"""What a crop has in common with its photograph: the blobs in it, and a small grey copy."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Self

import numpy as np
from PIL import Image

from pipeline.analysis.analyzer import Analyzer
from pipeline.runtime import digest_of

VERSION = 1  # Of the cached sketches. Raise it with any change to them.
PIXELS = 128 * 96
BLOBS = 64
FINEST, STEPS, OCTAVES = 1.6, 3, 3
FAINTEST = 0.5  # In grey levels.
# A blob is described by the lowest frequencies of a square this many of its radii wide.
SAMPLES, REACH, FREQUENCIES = 8, 8.0, 6
BLOB = np.dtype([("place", np.float16, 2), ("radius", np.float16), ("looks", np.int8, 35)])


@dataclass(frozen=True, eq=False)
class Sketch:
    """A blob's place is its row and column in `grey`, counted from the corner."""

    grey: np.ndarray
    blobs: np.ndarray

    @classmethod
    def of(cls, jpeg: bytes) -> Self:
        image = Image.open(BytesIO(jpeg))
        scale = (PIXELS / (image.width * image.height)) ** 0.5
        width, height = (2 * round(side * scale / 2) for side in image.size)
        image.draft("L", (width, height))
        small = image.convert("L").resize((width, height), Image.Resampling.BICUBIC)
        strengths, blobs = map(np.concatenate, zip(*_blobs(np.asarray(small)), strict=True))
        return cls(np.asarray(small.reduce(2)), blobs[np.argsort(-strengths)[:BLOBS]])

    def to_bytes(self) -> bytes:
        return bytes(self.grey.shape) + self.grey.tobytes() + self.blobs.tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        grey = np.frombuffer(data, np.uint8, data[0] * data[1], 2).reshape(data[0], data[1])
        return cls(grey, np.frombuffer(data, BLOB, offset=2 + grey.size))


def sketches_of(
    analyzer: Analyzer, files: Sequence[str], jpeg_of: Callable[[str], bytes]
) -> list[Sketch]:
    keys = [digest_of("sketch", VERSION, file) for file in files]
    packed = analyzer.cached(_sketch, keys, lambda row: jpeg_of(files[row]))
    return list(map(Sketch.from_bytes, packed))


def _sketch(jpegs: Sequence[bytes]) -> list[bytes]:
    return [Sketch.of(jpeg).to_bytes() for jpeg in jpegs]


def _blobs(grey: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each octave's peaks of the difference of Gaussians (Lowe 2004), with their strengths."""
    from scipy.ndimage import gaussian_filter

    radii = FINEST * 2 ** (np.arange(STEPS + 3) / STEPS)
    first = gaussian_filter(grey.astype(np.float32), FINEST)
    for octave in range(OCTAVES):
        levels = [first]
        for more in np.sqrt(np.diff(radii**2)):
            levels.append(gaussian_filter(levels[-1], more, truncate=3))
        stack = np.array(levels)
        strengths, peaks = _peaks(abs(np.diff(stack, axis=0)))
        radius = FINEST * 2 ** (peaks[0] / STEPS)
        blobs = np.empty(len(radius), BLOB)
        blobs["place"] = (peaks[1:].T * 2**octave + 0.5) / 2
        blobs["radius"] = radius * 2**octave / 2
        blobs["looks"] = _looks(stack, peaks, radius)
        # A crop is seen enlarged, so the coarser blobs are those that both have.
        yield strengths * np.sqrt(blobs["radius"]), blobs
        first = levels[STEPS][::2, ::2]


def _peaks(response: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Their heights, and their level, row and column to a fraction of a step."""
    highest = response
    for _ in range(3):
        highest = np.maximum(np.maximum(highest[:-2], highest[2:]), highest[1:-1])
        highest = highest.transpose(1, 2, 0)
    at = np.array(np.nonzero((response[1:-1, 1:-1, 1:-1] == highest) & (highest > FAINTEST))) + 1
    height, peaks = response[tuple(at)], at.astype(float)
    for axis, step in enumerate(np.eye(3, dtype=int)[:, :, None]):
        before, after = response[tuple(at - step)], response[tuple(at + step)]
        peaks[axis] += (after - before) / (2 * (2 * height - before - after) + 1e-3)
    return height, peaks


def _looks(stack: np.ndarray, peaks: np.ndarray, radius: np.ndarray) -> np.ndarray:
    """Unit vectors, times 127. Outlets do not rotate pictures, so the square stays upright."""
    from scipy.fft import dctn
    from scipy.ndimage import map_coordinates

    steps = np.linspace(-REACH / 2, REACH / 2, SAMPLES) * radius[:, None, None]
    level, row, column = peaks[:, :, None, None]
    places = np.broadcast_arrays(level, row + steps.transpose(0, 2, 1), column + steps)
    patches = map_coordinates(stack, places, order=1, mode="nearest")
    # A picture's strength falls with the frequency. Evened out, every one has a say.
    evened = np.hypot(*np.indices((FREQUENCIES, FREQUENCIES))) ** 2
    waves = dctn(patches, axes=(1, 2), norm="ortho")[:, :FREQUENCIES, :FREQUENCIES] * evened
    waves = waves.reshape(-1, FREQUENCIES**2)[:, 1:]
    return np.rint(127 * waves / (np.linalg.norm(waves, axis=1, keepdims=True) + 1e-6))
