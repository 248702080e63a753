"""What the classifiers share: a prediction from their scores, and a stored form."""

import json
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from categorize.weights import Arrays


class Classifier(ClassifierMixin, BaseEstimator):
    """A subclass gives `fit` and `_scores`, and names in `stored` the arrays that it learns."""

    stored: ClassVar[tuple[str, ...]] = ()
    takes_sparse: ClassVar[bool] = True
    takes_negatives: ClassVar[bool] = True

    def _scores(self, X: Any) -> np.ndarray:
        raise NotImplementedError

    def class_scores(self, X: Any) -> np.ndarray:
        """A row for each input and a column for each of `classes_`; the highest wins."""
        check_is_fitted(self)
        return np.asarray(self._scores(self._checked(X, reset=False)), np.float64)

    def predict_proba(self, X: Any) -> np.ndarray:
        return softmax(self.class_scores(X), axis=1)

    def predict(self, X: Any) -> np.ndarray:
        best = self.class_scores(X).argmax(axis=1)
        return self.classes_[best]

    def to_arrays(self) -> dict[str, np.ndarray]:
        """The settings and all that was learned, as one part for `write_weights`."""
        check_is_fitted(self)
        names = ("classes_", "n_features_in_", *self.stored)
        arrays = {name: np.asarray(getattr(self, name)) for name in names}
        return arrays | {"settings": np.array(json.dumps(self.get_params()))}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        restored = cls(**json.loads(arrays["settings"].item()))
        restored.n_features_in_ = int(arrays["n_features_in_"])
        for name in ("classes_", *cls.stored):
            setattr(restored, name, arrays[name])
        return restored

    def _begin_fit(self, X: Any, y: Any) -> tuple[Any, np.ndarray]:
        """Set `classes_`, and return the checked X and each row's index into `classes_`."""
        X, y = self._checked(X, y=y, reset=True)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        return X, codes

    def _checked(self, X: Any, **options: Any) -> Any:
        checked = validate_data(
            self,
            X,
            accept_sparse="csr" if self.takes_sparse else False,
            dtype=[np.float64, np.float32],
            **options,
        )
        rows = checked[0] if "y" in options else checked
        if not self.takes_negatives and rows.min() < 0:
            raise ValueError(f"Negative values in data passed to {type(self).__name__}")
        return checked

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = self.takes_sparse
        tags.input_tags.positive_only = not self.takes_negatives
        # Models of word counts fit scikit-learn's Gaussian test data badly.
        tags.classifier_tags.poor_score = not self.takes_negatives
        return tags


def row_weights(codes: np.ndarray, importance: Any, balance: float) -> np.ndarray:
    """Weights with a mean of 1. At a `balance` of 1, every class weighs the same in all."""
    weights = np.ones(len(codes)) if importance is None else np.asarray(importance, float)
    weights = weights / np.bincount(codes, weights)[codes] ** balance
    return weights / weights.mean()
