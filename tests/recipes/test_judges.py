import numpy as np
import pytest

from categorize.pictures.judge import Votes
from categorize.weights import read_weights, write_weights
from recipes.pictures.judges import fit_vote


@pytest.mark.parametrize("names", [["yes", "no"], ["c", "a", "b"]])
def test_stored_votes_recall_what_they_were_taught(tmp_path, names):
    rows, path = np.eye(len(names)), tmp_path / "weights.npz"
    vote = fit_vote(rows, np.array(names), strength=100)
    write_weights(path, {"scene:a/b": Votes(tuple(sorted(names)), {"v": vote}).to_arrays()})
    votes = Votes.from_arrays(read_weights(path)["scene:a/b"])
    assert [
        votes.classes_[best] for best in votes.decision_function({"v": rows}).argmax(1)
    ] == names
