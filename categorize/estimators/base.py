"""What the classifiers share: scikit-learn's conventions, a prediction, and a stored form.

They do not inherit from scikit-learn, whose import costs as much as labelling 400 articles.
Fitting, `predict` and `predict_proba` import it, and `class_scores` does not.
"""

import json
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from scipy.special import softmax

from categorize.weights import Arrays


@dataclass(eq=False)
class Classifier:
    """A subclass's fields are its settings. It gives `fit` and `_scores`, and names in `stored`
    the arrays that it learns."""

    stored: ClassVar[tuple[str, ...]] = ()
    takes_sparse: ClassVar[bool] = True
    takes_negatives: ClassVar[bool] = True

    def _scores(self, X: Any) -> np.ndarray:
        raise NotImplementedError

    def class_scores(self, X: Any) -> np.ndarray:
        """A row for each input and a column for each of `classes_`; the highest wins."""
        rows = X if sparse.issparse(X) else np.asarray_chkfinite(X)
        return np.asarray(self._scores(rows), np.float64)

    def predict_proba(self, X: Any) -> np.ndarray:
        return softmax(self.class_scores(self._checked(X, reset=False)), axis=1)

    def predict(self, X: Any) -> np.ndarray:
        best = self.class_scores(self._checked(X, reset=False)).argmax(axis=1)
        return self.classes_[best]

    def score(self, X: Any, y: Any) -> float:
        return float(np.mean(self.predict(X) == y))

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **settings: Any) -> Self:
        if unknown := settings.keys() - self.get_params().keys():
            raise ValueError(f"{type(self).__name__} has no setting {min(unknown)}")
        vars(self).update(settings)
        return self

    def to_arrays(self) -> dict[str, np.ndarray]:
        """The settings and all that was learned, as one part for `write_weights`."""
        names = ("classes_", "n_features_in_", *self.stored)
        arrays = {name: np.asarray(getattr(self, name)) for name in names}
        return arrays | {"settings": np.array(json.dumps(self.get_params()))}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        restored = cls(**json.loads(arrays["settings"].item()))
        vars(restored)["n_features_in_"] = int(arrays["n_features_in_"])
        for name in ("classes_", *cls.stored):
            setattr(restored, name, arrays[name])
        return restored

    def _begin_fit(self, X: Any, y: Any) -> tuple[Any, np.ndarray]:
        """Set `classes_`, and return the checked X and each row's index into `classes_`."""
        from sklearn.utils.multiclass import check_classification_targets

        X, y = self._checked(X, y=y, reset=True)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        return X, codes

    def _checked(self, X: Any, **options: Any) -> Any:
        from sklearn.utils.validation import check_is_fitted, validate_data

        if not options["reset"]:
            check_is_fitted(self)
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

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, InputTags, Tags, TargetTags

        return Tags(
            "classifier",
            TargetTags(required=True),
            # Models of word counts fit scikit-learn's Gaussian test data badly.
            classifier_tags=ClassifierTags(poor_score=not self.takes_negatives),
            input_tags=InputTags(sparse=self.takes_sparse, positive_only=not self.takes_negatives),
        )


def unit_rows(X: Any) -> Any:
    """A dense or sparse matrix with each row at unit length. An empty row stays empty."""
    rows = sparse.csr_array(X) if sparse.issparse(X) else X
    lengths = np.sqrt((rows * rows).sum(axis=1))
    return sparse.diags_array(1 / np.where(lengths, lengths, 1)) @ rows


def row_weights(codes: np.ndarray, importance: Any, balance: float) -> np.ndarray:
    """Weights with a mean of 1. At a `balance` of 1, every class weighs the same in all."""
    weights = np.ones(len(codes)) if importance is None else np.asarray(importance, float)
    weights = weights / np.bincount(codes, weights)[codes] ** balance
    return weights / weights.mean()
