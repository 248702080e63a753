"""What the recipes share: their arguments, their data files and a cache of embeddings."""

import argparse
import gzip
import hashlib
import json
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from categorize.records import Embed
from pipeline.analysis import DIMENSIONS, Models

Record = dict[str, Any]

LABELLED = Path(__file__).with_name("labelled")


def arguments(description: str | None, needs: Sequence[str], weights: Path) -> argparse.Namespace:
    """Parse a recipe's command line, and check that DATA holds the files that it `needs`."""
    # As it was typed. Left alone, argparse calls a recipe that is a package "__main__.py".
    command = " ".join(sys.orig_argv[: len(sys.orig_argv) - len(sys.argv) + 1])
    parser = argparse.ArgumentParser(command, description=description)
    parser.add_argument("data", type=Path, metavar="DATA", help="the folder of data sets")
    parser.add_argument("--output", type=Path, default=weights, help="default: the shipped file")
    parser.add_argument("--cache", type=Path, help="a folder that keeps embeddings between runs")
    options = parser.parse_args()
    for name in needs:
        if not (options.data / name).is_file():
            parser.error(f"{options.data / name} is missing: DATA must hold {name}")
    return options


def read_records(path: Path) -> list[Record]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@dataclass(frozen=True)
class CachedEmbedder:
    """Keeps vectors by the SHA-256 of their text. Empty the folder when the model changes."""

    folder: Path | None
    embed: Embed = field(default_factory=lambda: Models().embed)

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        if self.folder is None:
            return self.embed(texts)
        self.folder.mkdir(parents=True, exist_ok=True)
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        with closing(sqlite3.connect(self.folder / "vectors.sqlite", timeout=60)) as cache:
            cache.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
                "CREATE TABLE IF NOT EXISTS vectors (sha256 TEXT PRIMARY KEY, vector BLOB)"
            )
            for row, text in enumerate(texts):
                key = hashlib.sha256(text.encode()).hexdigest()
                kept = cache.execute("SELECT vector FROM vectors WHERE sha256 = ?", [key])
                if found := kept.fetchone():
                    vectors[row] = np.frombuffer(found[0], np.float32)
                    continue
                vectors[row] = self.embed([text])[0]
                with cache:
                    cache.execute("REPLACE INTO vectors VALUES (?, ?)", [key, vectors[row].data])
        return vectors
