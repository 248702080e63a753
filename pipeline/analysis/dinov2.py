"""Turns DINOv2's safetensors into a quantized ONNX graph from a picture to its vectors."""

import json
from collections.abc import Callable
from math import isqrt
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from pipeline.analysis.graphs import GRAPH, Graph, Shape

# Ten patches a side take well under half the time of the usual sixteen, and show a scene too.
PATCH, PATCHES = 14, 10
MEAN, SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)


def convert(source: Path, target: Path) -> None:
    from safetensors import safe_open

    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as tensors:
        (target / GRAPH).write_bytes(_encoder(config, tensors.get_tensor))


def graph_inputs(image: Image.Image) -> dict[str, np.ndarray]:
    """The whole picture, squeezed square. An empty patch holds the place of the class token."""
    square = image.convert("RGB").resize((PATCH * PATCHES,) * 2, Image.Resampling.BICUBIC)
    pixels = (np.asarray(square, np.float32) / 255 - MEAN) / SPREAD
    patches = pixels.reshape(PATCHES, PATCH, PATCHES, PATCH, 3).transpose(0, 2, 4, 1, 3)
    return {"patches": np.pad(patches.reshape(PATCHES**2, -1), ((1, 0), (0, 0)))[None]}


def _places(tensor: Callable[[str], np.ndarray]) -> np.ndarray:
    """What is added to each projected patch. The model's grid of positions is shrunk to ours."""
    from scipy.ndimage import zoom

    table = tensor("embeddings.position_embeddings")[0]
    side = isqrt(len(table))
    scale = PATCHES / side
    grid = zoom(
        table[1:].reshape(side, side, -1), (scale, scale, 1), mode="nearest", grid_mode=True
    )
    patches = grid.reshape(PATCHES**2, -1) + tensor("embeddings.patch_embeddings.projection.bias")
    return np.vstack([table[0] + tensor("embeddings.cls_token")[0], patches])


def _encoder(config: dict[str, Any], tensor: Callable[[str], np.ndarray]) -> bytes:
    graph, width = Graph(tensor), config["hidden_size"]

    def normed(x: str, name: str) -> str:
        gain, bias, epsilon = (
            tensor(f"{name}.weight"),
            tensor(f"{name}.bias"),
            config["layer_norm_eps"],
        )
        return graph.node("LayerNormalization", x, gain, bias, epsilon=epsilon, domain="")

    def scaled_sum(x: str, skip: str, name: str) -> str:
        scaled = graph.node("Mul", x, tensor(f"{name}.lambda1"), domain="")
        return graph.node("Add", scaled, skip, domain="")

    projection = tensor("embeddings.patch_embeddings.projection.weight").reshape(width, -1).T
    x = graph.node("MatMul", "patches", projection, domain="")
    x = graph.node("Add", x, _places(tensor), domain="")
    for number in range(config["num_hidden_layers"]):
        layer, heads = f"encoder.layer.{number}", config["num_attention_heads"]
        seen = graph.attention(normed(x, f"{layer}.norm1"), f"{layer}.attention.attention", heads)
        seen = graph.dense(seen, f"{layer}.attention.output.dense")
        x = scaled_sum(seen, x, f"{layer}.layer_scale1")
        wide = graph.node("Gelu", graph.dense(normed(x, f"{layer}.norm2"), f"{layer}.mlp.fc1"))
        x = scaled_sum(graph.dense(wide, f"{layer}.mlp.fc2"), x, f"{layer}.layer_scale2")

    tokens: Shape = [1, PATCHES**2 + 1]
    inputs = {"patches": (np.float32, [*tokens, len(projection)])}
    return graph.to_bytes(inputs, normed(x, "layernorm"), [*tokens, width])
