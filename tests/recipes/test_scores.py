import numpy as np
import pytest

from recipes.labels.scores import calibration_error


def test_calibration_error_is_the_gap_between_promise_and_outcome():
    promised, outcomes = np.array([[0.05, 0.95]] * 4), np.eye(2)[[1, 1, 1, 0]]
    assert calibration_error(promised, outcomes, np.ones(4)) == pytest.approx(0.2)
