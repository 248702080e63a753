"""Turns a BERT's safetensors into a quantized ONNX graph, and runs it, with no torch.

The table of word vectors is four fifths of a multilingual model, and a text needs a few rows of
it. So it stays out of the graph, in a file that is mapped from disk.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.analysis.graphs import GRAPH, Graph, Shape, quantized

WORDS = "words.npy"
ROWS_AT_ONCE = 10_000


def convert(source: Path, target: Path) -> None:
    from safetensors import safe_open

    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as tensors:
        _write_words(tensors.get_slice("embeddings.word_embeddings.weight"), target / WORDS)
        (target / GRAPH).write_bytes(_encoder(config, tensors.get_tensor))


def graph_inputs(words: np.ndarray, ids: Sequence[int]) -> dict[str, np.ndarray]:
    rows = words[list(ids)]
    return {"words": (rows["codes"] * rows["scale"])[None], "positions": np.arange(len(ids))}


def _write_words(table: Any, path: Path) -> None:
    count, width = table.get_shape()
    words = np.empty(count, [("codes", np.int8, width), ("scale", np.float32, (1,))])
    for start in range(0, count, ROWS_AT_ONCE):
        rows = slice(start, min(start + ROWS_AT_ONCE, count))
        words["codes"][rows], words["scale"][rows] = quantized(table[rows], 127)
    np.save(path, words)


def _encoder(config: dict[str, Any], tensor: Callable[[str], np.ndarray]) -> bytes:
    graph = Graph(tensor)
    node, dense = graph.node, graph.dense

    def normed_sum(x: str, skip: str, name: str) -> str:
        gain, bias = (tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        total, epsilon = node("Add", x, skip, domain=""), config["layer_norm_eps"]
        return node("LayerNormalization", total, gain, bias, domain="", epsilon=epsilon)

    # Every token is of the first type.
    places = tensor("embeddings.position_embeddings.weight")
    places = places + tensor("embeddings.token_type_embeddings.weight")[0]
    x = normed_sum("words", node("Gather", places, "positions", domain=""), "embeddings")
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        seen = graph.attention(x, f"{layer}.attention.self", config["num_attention_heads"])
        attended = f"{layer}.attention.output"
        x = normed_sum(dense(seen, f"{attended}.dense"), x, attended)
        wide = node("Gelu", dense(x, f"{layer}.intermediate.dense"))
        x = normed_sum(dense(wide, f"{layer}.output.dense"), x, f"{layer}.output")

    shape: Shape = [1, "tokens", config["hidden_size"]]
    return graph.to_bytes(
        {"words": (np.float32, shape), "positions": (np.int64, ["tokens"])}, x, shape
    )
