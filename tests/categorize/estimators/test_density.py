import pytest

from categorize.estimators.density import DensityEstimator

SCORES = [[0, 1], [0, 2], [4, 0], [9, 9]]
PLACES = ["indoor", "outdoor", "outdoor", "indoor"]


def test_neighbours_count_by_the_inverse_of_their_distance():
    # At distances 1, 2 and 4: indoor has 1 of 1 + 1/2 + 1/4.
    chances = DensityEstimator(3).fit(SCORES, PLACES).predict_proba([[0, 0]])
    assert chances[0] == pytest.approx([4 / 7, 3 / 7], abs=1e-5)


def test_an_exact_match_decides():
    chances = DensityEstimator(3).fit(SCORES, PLACES).predict_proba([[0, 2]])
    assert chances[0] == pytest.approx([0, 1], abs=1e-5)


def test_a_prior_keeps_every_class_possible():
    chances = DensityEstimator(1, prior=1).fit(SCORES, PLACES).predict_proba([[0, 0]])
    assert chances[0] == pytest.approx([0.75, 0.25])


def test_the_stored_rows_are_bounded():
    model = DensityEstimator(most_rows=2).fit(SCORES, PLACES)
    assert model.points_.tolist() == [[0, 1], [9, 9]]
