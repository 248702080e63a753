"""The stored form of weights: named arrays in one .npz file, with a format version."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

__all__ = ["Arrays", "fingerprint", "read_weights", "write_weights"]

FORMAT = 1

Arrays = Mapping[str, np.ndarray]


def write_weights(path: Path, parts: Mapping[str, Arrays], *embedders: str) -> None:
    """Store each part's arrays under `part/name`, replacing the file in one step.

    `embedders` names the models whose vectors the weights were trained on.
    """
    if embedders:
        parts = {"embedder": {"name": np.array(embedders)}, **parts}
    arrays = {f"{part}/{name}": parts[part][name] for part in parts for name in parts[part]}
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, format=np.array(FORMAT), **arrays)
    draft.replace(path)


def read_weights(path: Path, *embedders: str) -> dict[str, dict[str, np.ndarray]]:
    """Given `embedders`, it refuses weights that were not written with just those."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            arrays = dict(stored)
        version = int(arrays.pop("format"))
    except (BadZipFile, EOFError, KeyError, ValueError) as error:
        raise ValueError(f"{path} is damaged, or is not a file of nightdesk weights") from error
    if version != FORMAT:
        raise ValueError(f"{path} has weights of format {version}; this release reads {FORMAT}")
    if embedders:
        trained_on = tuple(np.ravel(arrays.pop("embedder/name", "an unnamed embedder")))
        if trained_on != embedders:
            raise ValueError(
                f"{path} was trained on {' and '.join(trained_on)}, "
                f"and cannot read {' and '.join(embedders)}"
            )
    parts: dict[str, dict[str, np.ndarray]] = {}
    for key, array in arrays.items():
        part, _, name = key.rpartition("/")
        parts.setdefault(part, {})[name] = array
    return parts


def fingerprint(*paths: Path) -> str:
    """A short name for the content of some files."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
