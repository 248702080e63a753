"""The loaded models. Each is loaded at its first use, once in a process."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from pipeline.analysis.model_files import (
    EMBEDDER,
    EMBEDDER_FILES,
    PARSER,
    embedder_folder,
    parser_folder,
)
from pipeline.runtime import ModelsTable, id_of

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

DIMENSIONS = 384
TOKENS = 128
# More than TOKENS tokens ever cover; it spares the tokenizer the rest of a long text.
CHARACTERS = 1500


@dataclass(frozen=True)
class Models:
    """A handle on both models that is cheap to send to another process."""

    folders: ModelsTable = field(default_factory=ModelsTable)
    languages: tuple[str, ...] = ("en",)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One unit-length row for each text, from its first 128 tokens."""
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        # One text at a time: in a batch, the quantized model lets texts affect each other.
        for row, text in enumerate(texts):
            tokenizer, session = _embedder(self.folders)
            ids = np.array([tokenizer.encode(text[:CHARACTERS]).ids], np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            mean = session.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
        return vectors

    def parse(self, texts: Sequence[str]) -> list[Doc]:
        return list(_parser(self.folders).pipe(texts, batch_size=16))

    def fetch(self) -> None:
        """Download what is missing now, so that a failure comes before the night's work."""
        parser_folder(self.folders)
        embedder_folder(self.folders)

    @cached_property
    def version(self) -> str:
        """Part of the cache key of all that the models compute."""
        own = [folder for folder in (self.folders.parser, self.folders.embedder) if folder]
        files = sorted(path for folder in own for path in folder.rglob("*") if path.is_file())
        stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        return id_of(PARSER, EMBEDDER, TOKENS, stamps)


@cache
def _embedder(folders: ModelsTable) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    vocabulary, weights = (embedder_folder(folders) / name for name in EMBEDDER_FILES)
    settings = json.loads(vocabulary.read_bytes())
    settings["padding"] = None
    settings["truncation"]["max_length"] = TOKENS
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.disable_telemetry_events()
    tokenizer = Tokenizer.from_str(json.dumps(settings)).compile()
    return tokenizer, onnxruntime.InferenceSession(weights, options)


@cache
def _parser(folders: ModelsTable) -> Language:
    import spacy
    from thinc.api import NumpyOps, set_current_ops
    from threadpoolctl import threadpool_limits

    # NumPy's matrix product is half as fast again as BLIS here, and more threads only add CPU time.
    set_current_ops(NumpyOps(use_blis=False))
    threadpool_limits(1)
    return spacy.load(parser_folder(folders))
