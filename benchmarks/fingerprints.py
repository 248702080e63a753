"""How often altered copies of a photo get its fingerprint, and how often other photos do.

python benchmarks/fingerprints.py DATA/pictures/images
"""

import sys
from collections.abc import Callable
from io import BytesIO
from itertools import combinations
from pathlib import Path

from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from crawler.extraction import copy_picture

THRESHOLDS = (4, 6, 8, 10)


def stamped(image: Image.Image) -> Image.Image:
    image = image.copy()
    ImageDraw.Draw(image).rectangle((0, 340, 150, 385), fill="navy")
    return image


CHANGES: dict[str, Callable[[Image.Image], Image.Image]] = {
    "half the size": lambda image: image.reduce(2),
    "brighter": lambda image: ImageEnhance.Brightness(image).enhance(1.15),
    "a logo in a corner": stamped,
    "cut to 16:9": lambda image: ImageOps.fit(image, (480, 270)),
    "cut to 1.91:1": lambda image: ImageOps.fit(image, (600, 314)),
    "cut to 16:9, off centre": lambda image: ImageOps.fit(image, (480, 270), centering=(0.5, 0.25)),
    "cut to 4:3": lambda image: ImageOps.fit(image, (400, 300)),
}


def fingerprint(image: Image.Image) -> int:
    file = BytesIO()
    image.save(file, "JPEG", quality=70)
    return int(copy_picture("", file.getvalue()).fingerprint, 16)


def main(folder: Path) -> None:
    originals, distances = [], {name: [] for name in CHANGES}
    for path in sorted(folder.iterdir()):
        image = ImageOps.fit(Image.open(path).convert("RGB"), (600, 400))
        originals.append(original := fingerprint(image))
        for name, change in CHANGES.items():
            distances[name].append((original ^ fingerprint(change(image))).bit_count())
    print(f"{f'{len(originals)} photos; within bits':<32}", *(f"{t:6}" for t in THRESHOLDS))
    for name, bits in distances.items():
        print(f"{name:<32}", *(f"{sum(b <= t for b in bits) / len(bits):6.3f}" for t in THRESHOLDS))
    pairs = [(one ^ other).bit_count() for one, other in combinations(originals, 2)]
    label = f"of {len(pairs):,} unlike pairs"
    print(f"{label:<32}", *(f"{sum(b <= t for b in pairs):6}" for t in THRESHOLDS))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
