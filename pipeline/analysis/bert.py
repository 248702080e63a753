"""Turns a BERT's safetensors into a quantized ONNX graph, and runs it, with no torch.

The table of word vectors is four fifths of a multilingual model, and a text needs a few rows of
it. So it stays out of the graph, in a file that is mapped from disk.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

GRAPH, WORDS = "encoder.onnx", "words.npy"
RUNTIME_OPS = "com.microsoft"
# With eight bits, products overflow on x86 processors that lack VNNI.
LARGEST_WEIGHT = 63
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
        words["codes"][rows], words["scale"][rows] = _quantized(table[rows], 127)
    np.save(path, words)


def _quantized(matrix: np.ndarray, largest: int) -> tuple[np.ndarray, np.ndarray]:
    """Small integers, and for each row the scale that restores it."""
    scale = np.maximum(abs(matrix).max(axis=1, keepdims=True), 1e-12) / largest
    return np.rint(matrix / scale).astype(np.int8), scale.astype(np.float32)


def _encoder(config: dict[str, Any], tensor: Callable[[str], np.ndarray]) -> bytes:
    from onnx import TensorProto, helper, numpy_helper

    nodes: list[Any] = []
    constants: list[Any] = []

    def node(kind: str, *inputs: str | np.ndarray, domain: str = RUNTIME_OPS, **keys: Any) -> str:
        names = []
        for value in inputs:
            if isinstance(value, np.ndarray):
                constants.append(numpy_helper.from_array(value, f"constant{len(constants)}"))
            names.append(value if isinstance(value, str) else constants[-1].name)
        nodes.append(helper.make_node(kind, names, [f"node{len(nodes)}"], domain=domain, **keys))
        return nodes[-1].output[0]

    def dense(x: str, name: str) -> str:
        codes, scale = _quantized(tensor(f"{name}.weight"), LARGEST_WEIGHT)
        return node("DynamicQuantizeMatMul", x, codes.T, scale[:, 0], "", tensor(f"{name}.bias"))

    def normed_sum(x: str, skip: str, name: str) -> str:
        gain, bias = (tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return node("SkipLayerNormalization", x, skip, gain, bias, epsilon=config["layer_norm_eps"])

    # Every token is of the first type.
    places = tensor("embeddings.position_embeddings.weight")
    places = places + tensor("embeddings.token_type_embeddings.weight")[0]
    x = normed_sum("words", node("Gather", places, "positions", domain=""), "embeddings")
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        parts = [dense(x, f"{layer}.attention.self.{part}") for part in ("query", "key", "value")]
        seen = node("MultiHeadAttention", *parts, num_heads=config["num_attention_heads"])
        attended = f"{layer}.attention.output"
        x = normed_sum(dense(seen, f"{attended}.dense"), x, attended)
        wide = node("Gelu", dense(x, f"{layer}.intermediate.dense"))
        x = normed_sum(dense(wide, f"{layer}.output.dense"), x, f"{layer}.output")

    shape: list[int | str] = [1, "tokens", config["hidden_size"]]
    inputs = [
        helper.make_tensor_value_info("words", TensorProto.FLOAT, shape),
        helper.make_tensor_value_info("positions", TensorProto.INT64, ["tokens"]),
    ]
    outputs = [helper.make_tensor_value_info(x, TensorProto.FLOAT, shape)]
    # Old versions of the format, so that a newer onnx writes what an older runtime reads.
    return helper.make_model(
        helper.make_graph(nodes, "encoder", inputs, outputs, constants),
        ir_version=8,
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_OPS, 1)],
    ).SerializeToString()
