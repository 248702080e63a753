"""Builds ONNX graphs with quantized weights from a transformer's tensors, with no torch."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

GRAPH = "encoder.onnx"
RUNTIME_OPS = "com.microsoft"
# With eight bits, products overflow on x86 processors that lack VNNI.
LARGEST_WEIGHT = 63

SWAP = (1, 0, 2)  # Between tokens by heads and heads by tokens.

Shape = list[int | str]


def quantized(matrix: np.ndarray, largest: int) -> tuple[np.ndarray, np.ndarray]:
    """Small integers, and for each row the scale that restores it."""
    scale = np.maximum(abs(matrix).max(axis=1, keepdims=True), 1e-12) / largest
    return np.rint(matrix / scale).astype(np.int8), scale.astype(np.float32)


def _whole(*numbers: int) -> np.ndarray:
    return np.array(numbers, np.int64)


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

    def dense(self, x: str, *names: str) -> str:
        """The outputs of these layers, side by side."""
        weight, bias = (
            np.concatenate([self._tensor(f"{name}.{part}") for name in names])
            for part in ("weight", "bias")
        )
        codes, scale = quantized(weight, LARGEST_WEIGHT)
        return self.node("DynamicQuantizeMatMul", x, codes.T, scale[:, 0], "", bias)

    def attention(self, x: str, name: str, heads: int) -> str:
        """For a batch of one. On short inputs these steps beat the runtime's fused attention."""
        step, size = partial(self.node, domain=""), len(self._tensor(f"{name}.key.bias")) // heads
        parts = self.dense(x, *(f"{name}.{part}" for part in ("query", "key", "value")))
        by_head = step("Transpose", step("Reshape", parts, _whole(-1, 3 * heads, size)), perm=SWAP)
        query, key, value = (
            step("Slice", by_head, _whole(n * heads), _whole((n + 1) * heads)) for n in range(3)
        )
        weights = step("Softmax", self.node("FusedMatMul", query, key, transB=1, alpha=size**-0.5))
        seen = step("Transpose", step("MatMul", weights, value), perm=SWAP)
        return step("Reshape", seen, _whole(1, -1, heads * size))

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
