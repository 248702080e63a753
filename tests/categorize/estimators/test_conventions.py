import warnings

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.utils.estimator_checks import parametrize_with_checks

from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator
from categorize.estimators.logistic import Logistic
from categorize.estimators.network import Network
from categorize.estimators.rocchio import Rocchio
from categorize.estimators.rules import Rules
from categorize.weights import read_weights, write_weights

ESTIMATORS = [
    Bins("combo1", burstiness=True),
    DensityEstimator(5, prior=0.1),
    Logistic(),
    Logistic(compact=True),
    Network(64, passes=100),
    Rocchio(),
    Rules(),
]


with warnings.catch_warnings():
    warnings.filterwarnings("ignore", ".*does not inherit from")
    every_check = parametrize_with_checks(ESTIMATORS)


@every_check
def test_scikit_learns_conventions(estimator, check):
    check(estimator)


@pytest.mark.parametrize("estimator", ESTIMATORS, ids=repr)
def test_a_stored_estimator_answers_as_before(estimator, tmp_path):
    counts = np.random.default_rng(0).poisson(1, (60, 8))
    fitted = clone(estimator).fit(counts, np.array(list("abc"))[counts[:, :3].argmax(axis=1)])
    write_weights(tmp_path / "weights.npz", {"model": fitted.to_arrays()})
    restored = type(estimator).from_arrays(read_weights(tmp_path / "weights.npz")["model"])
    assert restored.get_params() == fitted.get_params()
    assert restored.predict_proba(counts) == pytest.approx(fitted.predict_proba(counts), abs=0.01)
    assert restored.predict(counts).tolist() == fitted.predict(counts).tolist()
