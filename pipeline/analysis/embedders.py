"""The embedders, each as a function from a text or a picture to the mean of its tokens' vectors."""

import json
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from pipeline.analysis import bert, dinov2
from pipeline.analysis.graphs import GRAPH
from pipeline.analysis.model_files import (
    ENGLISH_GRAPH,
    TOKENIZER,
    english_embedder_folder,
    multilingual_embedder_folder,
    vision_folder,
)
from pipeline.runtime import ModelsTable, UsageError

TOKENS = 128
# The multilingual model has twice the layers, and cuts words into more pieces.
MULTILINGUAL_TOKENS = 96
# More than TOKENS tokens ever cover; it spares the tokenizer the rest of a long text.
CHARACTERS = 1500

Inputs = Callable[[Sequence[int]], dict[str, np.ndarray]]


class Embedder:
    def __init__(self, folder: Path, graph: str, tokens: int, inputs: Inputs) -> None:
        from tokenizers import Tokenizer

        self._inputs = inputs
        try:
            settings = json.loads((folder / TOKENIZER).read_bytes())
            settings["padding"] = None
            settings["truncation"]["max_length"] = tokens
            self._tokenizer = Tokenizer.from_str(json.dumps(settings)).compile()
            self._session = _session(folder / graph)
        except Exception as error:  # Neither library has a class for its errors.
            raise UsageError(
                f"models.embedder: the model in {folder} cannot be loaded: {error}. "
                "Copy it again, or remove the key to have the model downloaded."
            ) from error

    def __call__(self, text: str) -> np.ndarray:
        """At unit length. One text at a time: in a quantized batch, texts affect each other."""
        ids = self._tokenizer.encode(text[:CHARACTERS]).ids
        mean = self._session.run(None, self._inputs(ids))[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def english_embedder(folders: ModelsTable) -> Embedder:
    return Embedder(english_embedder_folder(folders), ENGLISH_GRAPH, TOKENS, _token_inputs)


@cache
def multilingual_embedder(folders: ModelsTable) -> Embedder:
    folder = multilingual_embedder_folder(folders)
    words = np.load(folder / bert.WORDS, mmap_mode="r")
    return Embedder(folder, GRAPH, MULTILINGUAL_TOKENS, partial(bert.graph_inputs, words))


@cache
def picture_embedder(folders: ModelsTable) -> Callable[[Image.Image], np.ndarray]:
    """It gives the class token's vector, followed by the mean of the patches'."""
    session = _session(vision_folder(folders) / GRAPH)

    def embed(image: Image.Image) -> np.ndarray:
        tokens = session.run(None, dinov2.graph_inputs(image))[0][0]
        return np.concatenate([tokens[0], tokens[1:].mean(axis=0)])

    return embed


def _session(graph: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(graph, options)


def _token_inputs(ids: Sequence[int]) -> dict[str, np.ndarray]:
    row = np.array([ids], np.int64)
    return {
        "input_ids": row,
        "attention_mask": np.ones_like(row),
        "token_type_ids": np.zeros_like(row),
    }
