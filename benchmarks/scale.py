"""A large window against one of 1,000 articles: `python -m benchmarks.scale DATA`."""

import argparse
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

from benchmarks.speed import ONE_NIGHT, measure, night_arguments, ratio, records, took, write_lines

LONG_WORD = re.compile(r"[A-Za-z]{5,}")
# The costs that are the same for each article or story are left out, to show those that may grow.
STAND_INS = """
import zlib
import numpy as np
from pipeline.analysis import DIMENSIONS, Models
from pipeline.commands import main
import summarize
from summarize import Digest, Sentence

table = np.random.default_rng(0).standard_normal((8191, DIMENSIONS), np.float32)

def embed(models, texts):
    words = ({word for word in text.lower().split() if len(word) > 4} | {""} for text in texts)
    sums = [table[[zlib.crc32(w.encode()) % len(table) for w in bag]].sum(axis=0) for bag in words]
    return np.array([row / np.linalg.norm(row) for row in sums])

Models.embed = embed
summarize.digest = lambda reports, **options: Digest(
    "", (Sentence(reports[0].text[:600], 0, True, 0),), ()
)
main()
"""


def articles(data: Path) -> Iterator[dict[str, Any]]:
    """The stream's 10,000, then the same again and again with other long words, as other news."""
    real = records(data / "stream" / "allsides.jsonl.gz")[::-1]
    yield from real
    counts = Counter(word for line in real for word in LONG_WORD.findall(line["text"]))
    ranked = sorted(counts, key=lambda word: (word.islower(), -counts[word]))
    for turn in count(1):
        swaps = dict(zip(ranked, ranked[turn:], strict=False))

        def swapped(match: re.Match[str], swaps: dict[str, str] = swaps) -> str:
            return swaps.get(match[0], match[0])

        for line in real:
            texts = {key: LONG_WORD.sub(swapped, line[key]) for key in ("title", "text")}
            yield line | texts | {"url": f"{line['url']}-{turn}"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--articles", type=int, default=50_000, help="(default: 50000)")
    parser.add_argument("--stand-ins", action="store_true", help="for embeddings and summaries")
    options = parser.parse_args()
    program, costs = ("-c", STAND_INS) if options.stand_ins else ("-m", "pipeline"), []
    for size in (1000, options.articles):
        with tempfile.TemporaryDirectory() as scratch:
            lines = (a | {"published": ONE_NIGHT} for a in islice(articles(options.data), size))
            source = write_lines(Path(scratch, "night.jsonl"), lines)
            cost = measure(*program, *night_arguments(Path(scratch), source, "--workers", 1))
        print(f"{size:,} articles: {cost.megabytes:.0f} MB", took(cost), sep="\n", flush=True)
        costs.append(cost.cpu)
    print(ratio(f"{options.articles:,} articles / 1,000, CPU", costs[1], costs[0]))


if __name__ == "__main__":
    main()
