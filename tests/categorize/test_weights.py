import numpy as np
import pytest

from categorize.linear import Committee, Member
from categorize.weights import fingerprint, read_weights, write_weights


def test_a_committee_adds_log_odds_and_a_member_without_its_view_abstains():
    member = Member(np.array([[0.0, np.log(3)]]), np.zeros(2))
    committee = Committee(("no", "yes"), {"words": member, "colour": member})
    one = np.ones((1, 1))
    assert committee.predict_proba({"words": one})[0] == pytest.approx([0.25, 0.75])
    assert committee.predict_proba({"words": one, "colour": one})[0] == pytest.approx([0.1, 0.9])


@pytest.mark.parametrize("names", [["yes", "no"], ["c", "a", "b"]])
def test_a_stored_committee_recalls_what_it_was_taught(tmp_path, names):
    rows, path = np.eye(len(names)), tmp_path / "weights.npz"
    member = Member.fit(rows, names, strength=100, balance=1)
    write_weights(path, {"topic:a/b": Committee(tuple(sorted(names)), {"v": member}).to_arrays()})
    answers = Committee.from_arrays(read_weights(path)["topic:a/b"]).probabilities({"v": rows})
    assert all(answer[name] > 0.9 for answer, name in zip(answers, names, strict=True))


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
