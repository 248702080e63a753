"""The parses and embeddings that a digest asks for, kept for when its story gains an article."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
from pydantic import ConfigDict, TypeAdapter
from pydantic_core import from_json, to_json

from pipeline.analysis.models import DIMENSIONS, Models
from pipeline.runtime import id_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

_JSON = TypeAdapter(
    dict[str, bytes], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
)


class Readings:
    """Stands in for the models, and asks them only for what the `earlier` readings lack."""

    def __init__(self, models: Models, earlier: Iterable[bytes] = ()) -> None:
        self._models = models
        self._known: dict[str, bytes] = {}
        self._used: set[str] = set()
        for packed in earlier:
            self._known |= _JSON.validate_json(zlib.decompress(packed))

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        keys, unread = self._look_up("vector", texts)
        vectors = self._models.embed(list(unread.values()))
        self._known.update(zip(unread, (row.tobytes() for row in vectors), strict=True))
        rows = b"".join(self._known[key] for key in keys)
        return np.frombuffer(rows, np.float32).reshape(-1, DIMENSIONS)

    def parse(self, texts: Sequence[str], language: str = "en") -> list[Doc]:
        """Nothing, if the language has no parser."""
        if (vocabulary := self._models.vocabulary(language)) is None:
            return []
        from spacy.tokens import Doc

        keys, unread = self._look_up(f"parse in {language}", texts)
        docs = self._models.parse(list(unread.values()), language)
        for key, doc in zip(unread, docs, strict=True):
            self._known[key] = to_json(doc.to_json())
        # New parses take the same way as old ones, so that the two cannot differ.
        return [Doc(vocabulary).from_json(from_json(self._known[key])) for key in keys]

    def packed(self) -> bytes:
        """Only those that were asked for, so that a long story's readings do not grow."""
        used = {key: self._known[key] for key in sorted(self._used)}
        return zlib.compress(_JSON.dump_json(used), level=1)

    def _look_up(self, kind: str, texts: Sequence[str]) -> tuple[list[str], dict[str, str]]:
        keys = [id_of(kind, text) for text in texts]
        self._used.update(keys)
        return keys, {k: text for k, text in zip(keys, texts, strict=True) if k not in self._known}
