"""Time and disk over sixty nights in a row: `python -m benchmarks.nights DATA`."""

import argparse
import resource
import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean

from benchmarks.speed import records, write_lines
from pipeline.night.runner import open_night
from pipeline.runtime.config import Config
from tests.support.web import photograph

NIGHTS, ARTICLES, PICTURES = 60, 30, 10
START = date(2026, 1, 1)


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    stream = records(parser.parse_args().data / "stream" / "allsides.jsonl.gz")[
        -NIGHTS * ARTICLES :
    ]
    print("nights  CPU s a night  archive MB  site MB")
    with tempfile.TemporaryDirectory() as scratch:
        folder, seconds = Path(scratch), []
        for number in range(NIGHTS):
            day = START + timedelta(number)
            lines = stream[number * ARTICLES :][:ARTICLES]
            for row, line in enumerate(lines):
                line["published"] = f"{day}T12:00:00Z"
                if row < PICTURES:
                    (folder / f"{row}.jpg").write_bytes(photograph(line["url"]))
                    line["images"] = [{"path": f"{row}.jpg", "caption": line["title"]}]
            started = cpu_seconds()
            with open_night(Config(), folder / "data", folder / "output", 1) as runner:
                runner.saved_night([write_lines(folder / "night.jsonl", lines)], day)
            seconds.append(cpu_seconds() - started)
            if number % 10 == 9:
                print(
                    f"{number - 8:2}-{number + 1:2}  {fmean(seconds[-10:]):14.1f}  "
                    f"{megabytes(folder / 'data'):10.1f}  {megabytes(folder / 'output'):7.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
