import pytest

from recipes.fitting import ChoiceExample, fit_choice, fit_verdict
from summarize.ranker import Ranker

OLD, NEW = {"age": 1, "terms": 0}, {"age": 0, "terms": 0}


def test_a_choice_learns_what_tells_the_right_row_from_the_others():
    ranker = Ranker(fit_choice([ChoiceExample("", [OLD, NEW], [0, 1])] * 20))
    assert ranker.odds(NEW) > ranker.odds(OLD) + 2
    assert ranker.weights["terms"] == 0


def test_a_fixed_sign_holds_against_the_sample():
    examples = [ChoiceExample("", [OLD, NEW], [1, 0])] * 20
    assert fit_choice(examples)["age"] == fit_verdict(examples)["age"] == 0
    assert fit_verdict(examples, signed=False)["age"] > 2


def test_a_verdicts_chance_is_the_share_of_ayes():
    ranker = Ranker(fit_verdict([ChoiceExample("", [NEW] * 4, [1, 0, 0, 0])]))
    assert ranker.chance(NEW) == pytest.approx(0.25, abs=0.01)
