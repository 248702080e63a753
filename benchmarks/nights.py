"""Time and disk over a month of nights: `python -m benchmarks.nights DATA`."""

import argparse
import resource
import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean

import numpy as np
from PIL import Image

from benchmarks.speed import records, write_lines
from pipeline.night.runner import open_night
from pipeline.runtime.config import Config

NIGHTS, ARTICLES, PICTURES = 35, 150, 2
START = date(2026, 1, 1)
SIZE = 1200, 800


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def photograph(random: np.random.Generator) -> Image.Image:
    """Noise that is unlike any other, and whose copy is as large as a news photograph's."""
    coarse, fine = (
        Image.fromarray(random.integers(0, 256, (rows, rows * 3 // 2, 3), np.uint8)).resize(SIZE)
        for rows in (6, 240)
    )
    return Image.blend(coarse, fine, 0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    days = parser.parse_args().data / "days"
    names = ("october", "week", "november")
    stream = [line for name in names for line in records(days / f"{name}.jsonl.gz")]
    random = np.random.default_rng(0)
    print("nights  CPU s a night  archive MB  site MB  of which pictures")
    with tempfile.TemporaryDirectory() as scratch:
        folder, seconds = Path(scratch), []
        for number in range(NIGHTS):
            day = START + timedelta(number)
            lines = stream[number * ARTICLES :][:ARTICLES]
            for row, line in enumerate(lines):
                line["published"] = f"{day}T12:00:00Z"
                paths = [f"{row}-{each}.jpg" for each in range(PICTURES)]
                line["images"] = [{"path": path, "caption": line["title"]} for path in paths]
                for path in paths:
                    photograph(random).save(folder / path, quality=90)
            started = cpu_seconds()
            with open_night(Config(), folder / "data", folder / "output", 1) as runner:
                runner.saved_night([write_lines(folder / "night.jsonl", lines)], day)
            seconds.append(cpu_seconds() - started)
            if number % 5 == 4:
                print(
                    f"{number - 3:2}-{number + 1:2}  {fmean(seconds[-5:]):14.1f}  "
                    f"{megabytes(folder / 'data'):10.1f}  {megabytes(folder / 'output'):7.1f}  "
                    f"{megabytes(folder / 'output/pictures'):17.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
