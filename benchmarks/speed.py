"""The speed of a whole night, as ratios measured in one run: `python -m benchmarks.speed DATA`."""

import argparse
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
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
import gzip, json, sys, spacy
from pipeline.runtime.config import ModelsTable
from pipeline.analysis.model_files import parser_folder
texts = (json.loads(line)["text"] for line in gzip.open(sys.argv[1]))
for doc in spacy.load(parser_folder(ModelsTable())).pipe(texts, batch_size=16):
    pass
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


def night(folder: Path, source: Path, *options: object) -> Cost:
    folders = "--data", folder / "data", "--output", folder / "output"
    return measure("-m", "pipeline", "run", "--from", source, *folders, *options)


def records(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path) as lines:
        return [json.loads(line) for line in lines]


def write_lines(path: Path, lines: list[dict[str, Any]]) -> Path:
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def ratio(name: str, ours: float, theirs: float) -> str:
    return f"{name}: {ours:.1f} s / {theirs:.1f} s = {ours / theirs:.2f}"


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


def text(data: Path, scratch: Path) -> Iterator[str]:
    source = data / "stories" / "night.jsonl.gz"
    first, again = night(scratch, source), night(scratch, source)
    yield ratio("second run / first, CPU", again.cpu, first.cpu)
    parse = measure("-c", SPACY, source)
    yield ratio("text to site / spaCy's parse, CPU", first.cpu, parse.cpu)
    yield took(first)


def scale(data: Path, scratch: Path) -> Iterator[str]:
    lines = [line | {"published": ONE_NIGHT} for line in records(data / "stream/allsides.jsonl.gz")]
    small, large = (
        night(scratch / str(count), write_lines(scratch / f"{count}.jsonl", lines[-count:]))
        for count in (1000, 10_000)
    )
    yield ratio("10,000 articles / 1,000, CPU", large.cpu, small.cpu)
    yield f"memory for 10,000 articles: {large.megabytes:.0f} MB"
    yield took(large)


def workers(data: Path, scratch: Path) -> Iterator[str]:
    source = write_lines(
        scratch / "articles.jsonl",
        [r | {"published": ONE_NIGHT} for r in records(data / "stream/allsides.jsonl.gz")[-2000:]],
    )
    one, two = (night(scratch / str(count), source, "--workers", count) for count in (1, 2))
    seconds = (
        sum(map(float, re.findall(r"(?:analyse|label) ([\d.]+) s", cost.output)))
        for cost in (one, two)
    )
    yield ratio("per-article stages, 1 worker / 2, wall", next(seconds), next(seconds))
    yield ratio("whole night, 1 worker / 2, wall", one.wall, two.wall)


def took(cost: Cost) -> str:
    return next(line for line in cost.output.splitlines() if line.startswith("  Took"))


def main() -> None:
    parts = {part.__name__: part for part in (pages, text, scale, workers)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=parts, action="append")
    options = parser.parse_args()
    if not (options.data / "stream").is_dir():
        parser.error(f"{options.data} is not the folder of evaluation data")
    for name in options.only or parts:
        with tempfile.TemporaryDirectory() as scratch:
            for line in parts[name](options.data, Path(scratch)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
