"""Rocchio, the rules, the linear model, the network and the pool, on worked examples."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from categorize.estimators.logistic import STEP, Logistic
from categorize.estimators.network import Network
from categorize.estimators.pool import Pool
from categorize.estimators.rocchio import Rocchio
from categorize.estimators.rules import Rules


def test_rocchio_scores_are_cosines_to_the_mean_direction_of_each_class():
    model = Rocchio().fit([[9, 0, 0], [0, 1, 0], [0, 0, 2]], ["a", "a", "b"])
    # The long first row counts no more than the second: a's centroid is (1, 1, 0) / √2.
    assert model.class_scores([[3, 0, 4]])[0] == pytest.approx([0.6 / 2**0.5, 0.8], abs=1e-3)


@pytest.fixture(scope="module")
def rules():
    """Word 0 is in four of a, word 1 in three of b, word 2 in both, and word 3 is too rare."""
    rows = [[1, 0, 1, 1], [1, 0, 1, 0], [1, 0, 0, 0], [1, 0, 0, 0], *[[0, 1, 1, 0]] * 3]
    return Rules(fewest=3, purity=0.9).fit(rows, list("aaaabbb"))


@pytest.mark.parametrize(
    ("row", "fallback", "chance"),
    [
        pytest.param([1, 0, 0, 0], 0.2, 5 / 6, id="a rule overrules"),
        pytest.param([0, 1, 1, 0], 0.9, 1 / 5, id="the other rule"),
        pytest.param([1, 0, 0, 0], 0.95, 0.95, id="the system was surer"),
        pytest.param([1, 1, 0, 0], 0.2, 0.2, id="two rules disagree"),
        pytest.param([0, 0, 1, 1], 0.2, 0.2, id="no rule applies"),
    ],
)
def test_rules_fall_back_to_the_statistical_system(rules, row, fallback, chance):
    ruled = rules.overrule(np.array([row]), np.array([[fallback, 1 - fallback]]))
    assert ruled[0] == pytest.approx([chance, 1 - chance])


@given(st.lists(st.integers(0, 2), min_size=4, max_size=4), st.floats(0, 1))
def test_ruled_probabilities_still_sum_to_one(rules, row, fallback):
    ruled = rules.overrule(np.array([row]), np.array([[fallback, 1 - fallback]]))
    assert ruled.min() >= 0
    assert ruled.sum() == pytest.approx(1)


@pytest.mark.parametrize("balance", [0, 1])
def test_logistic_regression_recovers_shares_and_balance_removes_the_prior(balance):
    rows, names = [[0]] * 7 + [[1]] * 6, list("aaaaaab" + "aaabbb")
    # With 9 of a and 4 of b, balance multiplies b's odds by 9 / 4.
    odds = np.array([1 / 6, 1]) * (9 / 4) ** balance
    model = Logistic(1e6, balance=balance).fit(rows, names)
    assert model.predict_proba([[0], [1]])[:, 1] == pytest.approx(odds / (1 + odds), abs=STEP / 4)
    assert model.word_scores(np.array([[1.0]]), 1).sum() == pytest.approx(np.log(6) / 2, abs=STEP)


def test_only_a_compact_logistic_regression_rounds_its_coefficients():
    rows, names = [[0]] * 7 + [[1]] * 6, list("aaaaaab" + "aaabbb")
    exact, compact = (Logistic(1e6, compact=c).fit(rows, names) for c in (False, True))
    assert exact.coefficients_.item() == pytest.approx(np.log(6), abs=2e-3)
    assert compact.coefficients_.item() == round(np.log(6) / STEP) * STEP


def test_a_pool_tempers_a_boastful_member_and_ignores_a_useless_one():
    # The first says 9 to 1 and is right 3 to 1, so its trust is log 3 / log 9.
    a, b = np.log([0.9, 0.1]), np.log([0.1, 0.9])
    votes = [np.r_[first, second] for first in (a, b) for second in (a, b) for _ in range(4)]
    pool = Pool().fit(votes, list("aaab" * 2 + "bbba" * 2))
    assert pool.trust_ == pytest.approx([0.5, 0], abs=1e-3)
    assert pool.predict_proba([np.r_[a, b]])[0] == pytest.approx([0.75, 0.25], abs=1e-3)


def test_balance_calibrates_a_pool_for_an_even_mix():
    votes, names = np.zeros((4, 2)), list("aaab")
    assert Pool().fit(votes, names).predict_proba(votes)[0] == pytest.approx([0.75, 0.25], abs=1e-3)
    assert Pool(balance=1).fit(votes, names).predict_proba(votes)[0] == pytest.approx([0.5, 0.5])


def test_the_network_learns_what_no_line_divides():
    corners, names = [[1, 1], [-1, -1], [1, -1], [-1, 1]], list("aabb")
    assert Network(passes=50).fit(corners, names).predict(corners).tolist() == names
