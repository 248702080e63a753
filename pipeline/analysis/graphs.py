"""Builds ONNX graphs with quantized weights from a transformer's tensors, with no torch."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

GRAPH = "encoder.onnx"
RUNTIME_OPS = "com.microsoft"
# With eight bits, products overflow on x86 processors that lack VNNI.
LARGEST_WEIGHT = 63

Shape = list[int | str]


def quantized(matrix: np.ndarray, largest: int) -> tuple[np.ndarray, np.ndarray]:
    """Small integers, and for each row the scale that restores it."""
    scale = np.maximum(abs(matrix).max(axis=1, keepdims=True), 1e-12) / largest
    return np.rint(matrix / scale).astype(np.int8), scale.astype(np.float32)


class Graph:
    """Each method adds a node, and gives the name of its output."""

    def __init__(self, tensor: Callable[[str], np.ndarray]) -> None:
        self._tensor = tensor
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def node(
        self, kind: str, *inputs: str | np.ndarray, domain: str = RUNTIME_OPS, **keys: Any
    ) -> str:
        from onnx import helper, numpy_helper

        nodes, constants, names = self._nodes, self._constants, []
        for value in inputs:
            if isinstance(value, np.ndarray):
                constants.append(numpy_helper.from_array(value, f"constant{len(constants)}"))
            names.append(value if isinstance(value, str) else constants[-1].name)
        nodes.append(helper.make_node(kind, names, [f"node{len(nodes)}"], domain=domain, **keys))
        return nodes[-1].output[0]

    def dense(self, x: str, name: str) -> str:
        codes, scale = quantized(self._tensor(f"{name}.weight"), LARGEST_WEIGHT)
        bias = self._tensor(f"{name}.bias")
        return self.node("DynamicQuantizeMatMul", x, codes.T, scale[:, 0], "", bias)

    def attention(self, x: str, name: str, heads: int) -> str:
        parts = [self.dense(x, f"{name}.{part}") for part in ("query", "key", "value")]
        return self.node("MultiHeadAttention", *parts, num_heads=heads)

    def to_bytes(
        self, inputs: Mapping[str, tuple[type, Shape]], output: str, shape: Shape
    ) -> bytes:
        from onnx import helper

        def declared(name: str, kind: type, shape: Shape) -> Any:
            code = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
            return helper.make_tensor_value_info(name, code, shape)

        given = [declared(name, *form) for name, form in inputs.items()]
        made = [declared(output, np.float32, shape)]
        # Old versions of the format, so that a newer onnx writes what an older runtime reads.
        return helper.make_model(
            helper.make_graph(self._nodes, "encoder", given, made, self._constants),
            ir_version=8,
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_OPS, 1)],
        ).SerializeToString()
