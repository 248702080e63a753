import numpy as np
import pytest

from categorize.weights import fingerprint, read_weights, write_weights


def test_the_fingerprint_follows_the_weights(tmp_path):
    path, seen = tmp_path / "weights.npz", []
    for value in (1, 2, 1):
        write_weights(path, {"part": {"value": np.array(value)}})
        seen.append(fingerprint(path))
    assert seen[0] == seen[2] != seen[1]


def test_weights_of_a_later_format_are_refused(tmp_path):
    np.savez(tmp_path / "weights.npz", format=2)
    with pytest.raises(ValueError, match="format 2"):
        read_weights(tmp_path / "weights.npz")


@pytest.mark.parametrize("content", [b"", b"some words", b"PK\x03\x04cut short"])
def test_a_damaged_file_is_named(tmp_path, content):
    (tmp_path / "weights.npz").write_bytes(content)
    with pytest.raises(ValueError, match=r"weights\.npz is damaged"):
        read_weights(tmp_path / "weights.npz")
