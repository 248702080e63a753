import numpy as np
import pytest

from pipeline.recipes.ranking import fit_ranker, yes_or_no
from summarize.ranker import read_rankers, write_rankers


def test_a_ranker_learns_the_log_odds_of_its_choices_and_keeps_them(tmp_path):
    choices = yes_or_no({"constant": np.ones(4)}, [True, True, True, False])
    write_rankers(tmp_path / "weights.json", {"one": fit_ranker(choices, penalty=0)})
    ranker = read_rankers(tmp_path / "weights.json")["one"]
    scores = ranker.scores({"constant": np.array([1, 0]), "never seen": np.array([5, 5])})
    assert scores == pytest.approx([np.log(3), 0], abs=0.01)
