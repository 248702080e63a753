"""Classifiers of any matrix, by scikit-learn's conventions."""

from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator
from categorize.estimators.logistic import Logistic
from categorize.estimators.network import Network
from categorize.estimators.pool import Pool
from categorize.estimators.rocchio import Rocchio
from categorize.estimators.rules import Rules

__all__ = ["Bins", "DensityEstimator", "Logistic", "Network", "Pool", "Rocchio", "Rules"]
