"""A forward pass for spaCy's small token encoders that is quick on a single sentence.

A summary asks for its parses one at a time. Thinc then spends most of its time between some fifty
layers, each of which prepares for training. This does the same arithmetic on the same weights.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps

# The network that `Encoder` computes.
EMBED = {"@architectures": "spacy.MultiHashEmbed.v2", "include_static_vectors": False}
ENCODE = {"@architectures": "spacy.MaxoutWindowEncoder.v2", "window_size": 1}
EPSILON = np.float32(1e-8)  # As in Thinc's LayerNorm.


def replace_encoders(pipeline: Language) -> None:
    """An encoder of another architecture, as an owner's model may have, is left as it is."""
    for name, component in pipeline.pipeline:
        settings = pipeline.get_pipe_config(name).get("model") or {}
        settings = settings.get("tok2vec", settings)
        embed, encode = (settings.get(part, {}).items() for part in ("embed", "encode"))
        if embed >= EMBED.items() and encode >= ENCODE.items():
            own: Any = component
            old = next(node for node in own.model.walk() if "embed" in node.ref_names)
            new: Model[Any, Any] = Model("encoder", Encoder(old), dims={"nO": old.get_dim("nO")})
            if old is own.model:
                own.model = new
            else:
                own.model.replace_node(old, new)


class Encoder:
    """Hashed embeddings of each token's attributes, then residual convolutions of width three."""

    def __init__(self, tok2vec: Model[Any, Any]) -> None:
        def layers(name: str) -> list[Model[Any, Any]]:
            return [node for node in tok2vec.walk(order="dfs_pre") if node.name == name]

        self._ops = NumpyOps()
        self._attributes = layers("extract_features")[0].attrs["columns"]
        self._tables = [(node.get_param("E"), node.attrs["seed"]) for node in layers("hashembed")]
        self._mix, *self._convolutions = map(_NormedMaxout, layers("maxout"), layers("layernorm"))

    def __call__(self, model: object, docs: Sequence[Doc], is_train: bool) -> tuple[Any, Any]:
        return [self._encoded(doc) for doc in docs], None

    def _encoded(self, doc: Doc) -> np.ndarray:
        if not doc:
            return np.empty((0, self._mix.width), np.float32)
        attributes = np.ascontiguousarray(doc.to_array(self._attributes).T)
        embedded = [
            self._ops.gather_add(table, self._ops.hash(ids, seed) % len(table))
            for (table, seed), ids in zip(self._tables, attributes, strict=True)
        ]
        # Each convolution uses up one column of this margin at either end.
        margin = len(self._convolutions)
        x = np.zeros((self._mix.width, len(doc) + 2 * margin), np.float32)
        x[:, margin : margin + len(doc)] = self._mix(np.concatenate(embedded, axis=1).T)
        for convolution in self._convolutions:
            x = x[:, 1:-1] + convolution(np.concatenate([x[:, :-2], x[:, 1:-1], x[:, 2:]]))
        return np.ascontiguousarray(x.T)


class _NormedMaxout:
    """Tokens are columns: with so few of them, BLAS is twice as fast that way round."""

    def __init__(self, maxout: Model[Any, Any], norm: Model[Any, Any]) -> None:
        weights = np.asarray(maxout.get_param("W"))
        self.width, self._pieces, inputs = weights.shape
        self._weights = weights.swapaxes(0, 1).reshape(-1, inputs)
        self._bias = np.asarray(maxout.get_param("b")).T.reshape(-1, 1)
        self._gain, self._shift = (np.asarray(norm.get_param(n))[:, None] for n in ("G", "b"))
        self._mean = np.full(self.width, 1 / self.width, np.float32)

    def __call__(self, x: np.ndarray) -> np.ndarray:
        pieces = self._weights @ x + self._bias
        best = pieces.reshape(self._pieces, self.width, -1).max(axis=0)
        best -= self._mean @ best
        return best / np.sqrt(self._mean @ (best * best) + EPSILON) * self._gain + self._shift
