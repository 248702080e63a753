"""How often a changed copy of a photograph is recognized, and how often others are joined.

python -m benchmarks.crops FOLDER [COUNT]

Each kind of copy is matched in one night with all the photographs, as the JPEGs of an archive.
"""

import sys
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from time import process_time

from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from crawler.extraction import copy_picture
from pipeline.analysis import Sketch
from pipeline.edition.photo_uses import photograph_numbers

Change = Callable[[Image.Image], Image.Image]


def stamped(image: Image.Image) -> Image.Image:
    image = image.copy()
    ImageDraw.Draw(image).rectangle((0, 340, 150, 385), fill="navy")
    return image


def cut(width: int, height: int, across: float = 0.5, down: float = 0.5) -> Change:
    return lambda image: ImageOps.fit(image, (width, height), centering=(across, down))


CHANGES: dict[str, Change] = {
    "half the size": lambda image: image.reduce(2),
    "brighter": lambda image: ImageEnhance.Brightness(image).enhance(1.15),
    "a logo in a corner": stamped,
    "16:9, off centre": cut(480, 270, down=0),
    "4:3": cut(400, 300),
    "square": cut(300, 300),
    "square, off centre": cut(300, 300, across=0),
    "upright, off centre": cut(300, 400, across=0.8),
    "70% of each side, off centre": lambda image: image.crop((150, 20, 570, 300)),
}


def stored(image: Image.Image) -> tuple[int, Sketch]:
    file = BytesIO()
    image.save(file, "JPEG", quality=70)
    copy = copy_picture("", file.getvalue())
    return int(copy.fingerprint, 16), Sketch.of(copy.jpeg)


def numbers_of(files: list[tuple[int, Sketch]]) -> list[int]:
    return photograph_numbers(*zip(*files, strict=True))


def main(folder: Path, count: int) -> None:
    paths = sorted(folder.iterdir())
    images = [cut(600, 400)(Image.open(path).convert("RGB")) for path in paths[-count:]]
    originals = list(map(stored, images))
    night, count = list(originals), len(images)
    for name, change in CHANGES.items():
        night += (copies := [stored(change(image)) for image in images])
        numbers = numbers_of(originals + copies)
        found = sum(numbers[row] == numbers[count + row] for row in range(count))
        print(f"{name:<32}{found:5} of {count}")
    started = process_time()
    numbers = numbers_of(night)
    print(f"all {len(night):,} files matched in {process_time() - started:.2f} CPU s")
    sizes = Counter(number for number, _ in {(n, row % count) for row, n in enumerate(numbers)})
    joined = {row % count for row, number in enumerate(numbers) if sizes[number] > 1}
    print(f"joined with another: {len(joined)}", *(paths[-count:][row].name for row in joined))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else sys.maxsize)
