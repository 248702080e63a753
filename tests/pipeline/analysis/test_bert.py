import json

import numpy as np
import onnxruntime
from safetensors.numpy import save_file
from scipy.special import erf, softmax

from pipeline.analysis import bert, graphs

WIDTH, HEADS, LAYERS = 16, 2, 2


def random_bert():
    random = np.random.default_rng(0)
    shapes = {"embeddings.LayerNorm": (WIDTH,)}
    for number in range(LAYERS):
        square = ("self.query", "self.key", "self.value", "output.dense")
        layer = {f"attention.{name}": (WIDTH, WIDTH) for name in square}
        layer |= {"intermediate.dense": (40, WIDTH), "output.dense": (WIDTH, 40)}
        layer |= {"attention.output.LayerNorm": (WIDTH,), "output.LayerNorm": (WIDTH,)}
        shapes |= {f"encoder.layer.{number}.{name}": shape for name, shape in layer.items()}
    tensors = {}
    for name, shape in shapes.items():
        tensors[f"{name}.weight"] = random.normal(len(shape) == 1, 0.25, shape)
        tensors[f"{name}.bias"] = random.normal(0, 0.25, shape[0])
    for name, rows in {"word": 25, "position": 8, "token_type": 2}.items():
        tensors[f"embeddings.{name}_embeddings.weight"] = random.normal(0, 1, (rows, WIDTH))
    return {name: array.astype(np.float32) for name, array in tensors.items()}


def by_the_book(tensors, ids):
    def dense(x, name):
        return x @ tensors[f"{name}.weight"].T + tensors[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return x * tensors[f"{name}.LayerNorm.weight"] + tensors[f"{name}.LayerNorm.bias"]

    rows = {"word": ids, "position": list(range(len(ids))), "token_type": 0}
    x = sum(tensors[f"embeddings.{name}_embeddings.weight"][at] for name, at in rows.items())
    x = norm(x, "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        q, k, v = (
            dense(x, f"{layer}.attention.self.{part}").reshape(len(ids), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        seen = (softmax(q @ k.mT / (WIDTH / HEADS) ** 0.5, axis=2) @ v).swapaxes(0, 1)
        attended = dense(seen.reshape(x.shape), f"{layer}.attention.output.dense")
        x = norm(x + attended, f"{layer}.attention.output")
        wide = dense(x, f"{layer}.intermediate.dense")
        wide *= (1 + erf(wide / 2**0.5)) / 2
        x = norm(x + dense(wide, f"{layer}.output.dense"), f"{layer}.output")
    return x


def test_the_graph_computes_what_bert_does(tmp_path, monkeypatch):
    monkeypatch.setattr(bert, "ROWS_AT_ONCE", 10)
    tensors, ids = random_bert(), [0, 24, 9, 10, 24, 2]
    save_file(tensors, tmp_path / "model.safetensors")
    config = {"num_hidden_layers": LAYERS, "num_attention_heads": HEADS, "hidden_size": WIDTH}
    (tmp_path / "config.json").write_text(json.dumps(config | {"layer_norm_eps": 1e-12}))
    bert.convert(tmp_path, tmp_path)
    inputs = bert.graph_inputs(np.load(tmp_path / bert.WORDS, mmap_mode="r"), ids)
    [[found]] = onnxruntime.InferenceSession(tmp_path / graphs.GRAPH).run(None, inputs)
    assert abs(found - by_the_book(tensors, ids)).max() < 0.12
