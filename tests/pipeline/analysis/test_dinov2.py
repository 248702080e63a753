import json

import numpy as np
import onnxruntime
from PIL import Image
from safetensors.numpy import save_file
from scipy.special import erf, softmax

from pipeline.analysis import dinov2, graphs

WIDTH, HEADS, LAYER = 16, 2, "encoder.layer.0"
PROJECTION = "embeddings.patch_embeddings.projection"


def random_dinov2():
    random = np.random.default_rng(0)
    square = ("attention.query", "attention.key", "attention.value", "output.dense")
    layer = {f"attention.{name}": (WIDTH, WIDTH) for name in square}
    layer |= {"mlp.fc1": (40, WIDTH), "mlp.fc2": (WIDTH, 40), "norm1": (WIDTH,), "norm2": (WIDTH,)}
    shapes = {f"{LAYER}.{name}": shape for name, shape in layer.items()}
    tensors = {
        "embeddings.cls_token": random.normal(size=(1, 1, WIDTH)),
        "embeddings.position_embeddings": random.normal(size=(1, dinov2.PATCHES**2 + 1, WIDTH)),
        **{f"{LAYER}.layer_scale{n}.lambda1": random.uniform(size=WIDTH) for n in (1, 2)},
    }
    for name, shape in (shapes | {"layernorm": (WIDTH,), PROJECTION: (WIDTH, 3, 14, 14)}).items():
        tensors[f"{name}.weight"] = random.normal(len(shape) == 1, 0.5 ** len(shape), shape)
        tensors[f"{name}.bias"] = random.normal(0, 0.25, shape[0])
    return {name: array.astype(np.float32) for name, array in tensors.items()}


def by_the_book(tensors, pixels):
    def dense(x, name):
        return x @ tensors[f"{name}.weight"].reshape(-1, x.shape[1]).T + tensors[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return x * tensors[f"{name}.weight"] + tensors[f"{name}.bias"]

    planes, starts = (
        np.moveaxis((pixels / 255 - dinov2.MEAN) / dinov2.SPREAD, 2, 0),
        range(0, len(pixels), 14),
    )
    patches = np.array([planes[:, y : y + 14, x : x + 14].ravel() for y in starts for x in starts])
    x = np.vstack([tensors["embeddings.cls_token"][0], dense(patches, PROJECTION)])
    x += tensors["embeddings.position_embeddings"][0]
    q, k, v = (
        dense(norm(x, f"{LAYER}.norm1"), f"{LAYER}.attention.attention.{part}")
        .reshape(len(x), HEADS, -1)
        .swapaxes(0, 1)
        for part in ("query", "key", "value")
    )
    seen = (softmax(q @ k.mT / (WIDTH / HEADS) ** 0.5, axis=2) @ v).swapaxes(0, 1)
    attended = dense(seen.reshape(x.shape), f"{LAYER}.attention.output.dense")
    x += attended * tensors[f"{LAYER}.layer_scale1.lambda1"]
    wide = dense(norm(x, f"{LAYER}.norm2"), f"{LAYER}.mlp.fc1")
    wide *= (1 + erf(wide / 2**0.5)) / 2
    x += dense(wide, f"{LAYER}.mlp.fc2") * tensors[f"{LAYER}.layer_scale2.lambda1"]
    return norm(x, "layernorm")


def test_the_graph_computes_what_dinov2_does(tmp_path):
    tensors, side = random_dinov2(), dinov2.PATCH * dinov2.PATCHES
    pixels = np.random.default_rng(1).integers(0, 256, (side, side, 3), np.uint8)
    save_file(tensors, tmp_path / "model.safetensors")
    config = {"num_hidden_layers": 1, "num_attention_heads": HEADS, "hidden_size": WIDTH}
    (tmp_path / "config.json").write_text(json.dumps(config | {"layer_norm_eps": 1e-6}))
    dinov2.convert(tmp_path, tmp_path)
    inputs = dinov2.graph_inputs(Image.fromarray(pixels))
    [[found]] = onnxruntime.InferenceSession(tmp_path / graphs.GRAPH).run(None, inputs)
    assert abs(found - by_the_book(tensors, pixels)).max() < 0.1
