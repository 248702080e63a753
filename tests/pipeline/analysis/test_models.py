import os
import subprocess
import sys

import numpy as np
import pytest

from categorize.weights import read_weights, write_weights
from pipeline.analysis.alignment import ALIGNMENT, Alignment
from pipeline.analysis.model_files import english_embedder_folder
from pipeline.runtime import ModelsTable

EMBED = """import sys
from pipeline.analysis.embedders import english_embedder
from pipeline.runtime import ModelsTable
english_embedder(ModelsTable(embedder=sys.argv[1]))("The dam held.")
"""


def test_embedding_leaves_no_device_id_or_event_behind(tmp_path):
    # The runtime also keeps quiet where it sees the variables of a CI service, so it gets none.
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    folder = english_embedder_folder(ModelsTable())
    subprocess.run([sys.executable, "-c", EMBED, folder], env=kept | {"HOME": tmp_path}, check=True)
    assert list(tmp_path.rglob("*")) == []


def test_alignment_undoes_a_rotation_and_a_shift():
    random = np.random.default_rng(0)
    target = random.normal(0.1, 1, (500, 8)) * np.linspace(0.5, 2, 8)
    source = target @ np.linalg.qr(random.normal(size=(8, 8)))[0] / 3 + 1
    moved = Alignment.fit(source[:400], target[:400])(source[400:])
    assert np.allclose(moved, target[400:] / np.linalg.norm(target[400:], axis=1)[:, None])


def test_an_alignment_of_other_embedders_is_refused(tmp_path):
    parts = read_weights(ALIGNMENT)
    parts["alignment"]["embedders"] = np.array(["one", "another"])
    write_weights(tmp_path / "other.npz", parts)
    with pytest.raises(ValueError, match="fitted for"):
        Alignment.read(tmp_path / "other.npz")
