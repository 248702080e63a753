"""The speed of a whole night, as ratios measured in one run: `python -m benchmarks.speed DATA`."""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from crawler import extract

ONE_NIGHT = "2026-01-15T12:00:00+00:00"
TRAFILATURA = """
import pathlib, sys, trafilatura
for page in pathlib.Path(sys.argv[1]).iterdir():
    trafilatura.bare_extraction(
        page.read_bytes(), include_comments=False, include_images=True, with_metadata=True
    )
"""
SPACY = """
import json, sys, time, spacy
from pipeline.runtime.config import ModelsTable
from pipeline.analysis.model_files import parser_folder
parser = spacy.load(parser_folder(ModelsTable()))
started = time.process_time()
for doc in parser.pipe((json.loads(line)["text"] for line in open(sys.argv[1])), batch_size=16):
    pass
print(time.process_time() - started)
"""


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float
    output: str


def measure(*arguments: object) -> Cost:
    """Of a new Python process, start-up included, with all its children."""
    variables = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryFile("w+") as output:
        started = time.monotonic()
        command = [sys.executable, *map(str, arguments)]
        child = subprocess.Popen(command, stdout=output, stderr=output, env=variables)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.monotonic() - started
        output.seek(0)
        if status:
            sys.exit(output.read())
        return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, output.read())


def night_arguments(folder: Path, source: Path, *options: object) -> list[object]:
    folders = "--data", folder / "data", "--output", folder / "output"
    return ["run", "--from", source, *folders, *options]


def night(folder: Path, source: Path, *options: object) -> Cost:
    """In one process, so that its CPU time does not depend on the number of cores."""
    return measure("-m", "pipeline", *night_arguments(folder, source, "--workers", 1, *options))


def records(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path) as lines:
        return [json.loads(line) for line in lines]


def write_lines(path: Path, lines: Iterable[dict[str, Any]]) -> Path:
    with path.open("w") as file:
        file.writelines(json.dumps(line) + "\n" for line in lines)
    return path


def ratio(name: str, ours: float, theirs: float) -> str:
    return f"{name}: {ours:.1f} s / {theirs:.1f} s = {ours / theirs:.3f}"


def pages(data: Path, scratch: Path) -> Iterator[str]:
    saved = [page for path in sorted(data.glob("pages/*.jsonl.gz")) for page in records(path)]
    # A page in another language would be set aside, and cost the night only its extraction.
    saved = [page for page in saved if extract(page["html"], page["url"]).language == "en"]
    (scratch / "html").mkdir()
    for number, page in enumerate(saved):
        (scratch / "html" / f"{number}.html").write_text(page["html"], "utf-8", "replace")
    # The pages span years. A line's own time overrides its page's, so all are in the window.
    lines = [{"url": p["url"], "html": p["html"], "published": ONE_NIGHT} for p in saved]
    ours = night(scratch, write_lines(scratch / "pages.jsonl", lines))
    theirs = measure("-c", TRAFILATURA, scratch / "html")
    yield ratio(f"{len(saved)} pages to site / trafilatura, CPU", ours.cpu, theirs.cpu)
    yield took(ours)


def text(data: Path, scratch: Path, every: int = 1) -> Iterator[str]:
    source = data / "stories" / "night.jsonl.gz"
    first, again = night(scratch, source), night(scratch, source)
    yield ratio("second run / first, CPU", again.cpu, first.cpu)
    lines = records(source)
    parse = measure("-c", SPACY, write_lines(scratch / "sample.jsonl", lines[::every]))
    whole, sample = (sum(len(line["text"]) for line in part) for part in (lines, lines[::every]))
    rest = float(parse.output.splitlines()[-1]) * (whole / sample - 1)
    yield ratio("text to site / spaCy's parse, CPU", first.cpu, parse.cpu + rest)
    yield f"{took(first)}; {first.megabytes:.0f} MB"


def more(data: Path, scratch: Path) -> Iterator[str]:
    """The window is the whole week, and the second run brings its latest articles."""
    lines = records(data / "days" / "week.jsonl.gz")
    config, known = scratch / "nightdesk.toml", round(len(lines) / 1.05)
    config.write_text("[edition]\nwindow_hours = 168\n")
    first, second = (
        night(scratch, write_lines(scratch / "week.jsonl", part), "--config", config)
        for part in (lines[:known], lines)
    )
    yield ratio("a run with 5% more articles / the first, CPU", second.cpu, first.cpu)
    yield from map(took, (first, second))


def workers(data: Path, scratch: Path) -> Iterator[str]:
    source = data / "stories" / "night.jsonl.gz"
    one = night(scratch / "one", source)
    default = measure("-m", "pipeline", *night_arguments(scratch / "default", source))
    yield ratio("whole night, one process / the default, wall", one.wall, default.wall)
    yield from (f"{took(cost)}; {cost.cpu:.1f} CPU s" for cost in (one, default))
    # Two virtual cores may be one real one, and then nothing can gain from the second.
    with ThreadPoolExecutor() as threads:
        pair = threads.map(partial(night, source=source), [scratch / "left", scratch / "right"])
        wall = max(cost.wall for cost in pair)
    yield ratio("the machine's limit: two nights in turn / at once, wall", 2 * one.wall, wall)
    editions = {path.read_bytes() for path in scratch.glob("*/output/edition.json")}
    if len(editions) != 1:
        sys.exit("The editions differ.")


def took(cost: Cost) -> str:
    return next(line for line in cost.output.splitlines() if line.startswith("  Took"))


def main() -> None:
    parts: dict[str, Callable[[Path, Path], Iterator[str]]] = {
        part.__name__: part for part in (pages, text, more, workers)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--every", type=int, default=1, help="time spaCy on every Nth article")
    options = parser.parse_args()
    parts["text"] = partial(text, every=options.every)
    if not (options.data / "stream").is_dir():
        parser.error(f"{options.data} is not the folder of evaluation data")
    for name in options.only or parts:
        with tempfile.TemporaryDirectory() as scratch:
            for line in parts[name](options.data, Path(scratch)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
