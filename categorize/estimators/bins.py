"""BINS: Naive Bayes smoothed by bins of words with like statistics (Sable 2003, ch. 5)."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np
from scipy import sparse

from categorize.estimators.base import Classifier

# The share of a word's own estimate, by the number of the class's documents that hold the word:
# none, one, and so on. Its bin's estimate has the rest (5.7).
WORD_SHARES = {
    "bins": (0.0,),
    "combo1": (0.0, 0.5, 1.0),
    "combo2": (0.0, 0.25, 0.5, 0.75, 1.0),
    "bayes": (1.0,),
}
# Added to the count of a word or of a whole bin, so that nothing is impossible.
PSEUDOCOUNT = 0.5


@dataclass(eq=False)
class Bins(Classifier):
    """Classifies rows of word counts. Scores are log likelihoods, with no class prior.

    One half of the documents sorts the words into bins, by their count in the class and their
    whole IDF. The other half measures how often a bin's words occur. Then the halves swap.

    `weights` is a key of WORD_SHARES; "bayes" is plain Naive Bayes. `most` is the highest count in
    one document that has a weight of its own. `burstiness` is a further feature of bins (app. I).
    `log_likelihoods_[i, word, class]` is for a word that occurs more than `i` times.
    """

    stored = ("log_likelihoods_",)
    takes_negatives = False

    weights: str = "combo2"
    _: KW_ONLY
    most: int = 4
    burstiness: bool = False
    sure_share: float = 0.7

    def fit(self, X: Any, y: Any, unlabelled: Any = None) -> Self:
        """`unlabelled` rows give bins one more feature: a word's count in the `sure_share` of
        each class's predictions that win by the most (app. N)."""
        if self.weights not in WORD_SHARES:
            raise ValueError(f"weights is {self.weights!r}, not one of {', '.join(WORD_SHARES)}")
        X, codes = self._begin_fit(X, y)
        counts = sparse.csr_array(X)
        halves = [_Tally(counts[rows], codes[rows], self) for rows in _halves(codes)]
        guessed = np.zeros((counts.shape[1], len(self.classes_)))
        self.log_likelihoods_ = self._estimate(halves, guessed)
        if unlabelled is not None:
            self.log_likelihoods_ = self._estimate(halves, self._guessed_counts(unlabelled))
        return self

    def word_scores(self, X: Any, column: int) -> sparse.csr_array:
        """How much each word of each row favours one class over the mean of the classes."""
        counts = sparse.csr_array(X)
        weights = self.log_likelihoods_[self._levels(counts), counts.indices]
        leads = weights[:, column] - weights.mean(axis=1)
        return sparse.csr_array((leads, counts.indices, counts.indptr), counts.shape)

    def _scores(self, X: Any) -> np.ndarray:
        counts = sparse.csr_array(X)
        width = counts.shape[1]
        columns = self._levels(counts) * width + counts.indices
        seen = sparse.csr_array(
            ((counts.data > 0).astype(float), columns, counts.indptr),
            (counts.shape[0], self.most * width),
        )
        return seen @ self.log_likelihoods_.reshape(self.most * width, -1)

    def _levels(self, counts: sparse.csr_array) -> np.ndarray:
        return np.clip(np.ceil(counts.data), 1, self.most).astype(np.int64) - 1

    def _estimate(self, halves: list["_Tally"], guessed: np.ndarray) -> np.ndarray:
        first, second = halves
        holding = first.holding + second.holding
        alone = (holding + PSEUDOCOUNT) / (first.documents + second.documents + 2 * PSEUDOCOUNT)
        if self.weights == "bayes":
            return np.log(alone).astype(np.float32)
        binned = np.sqrt(first.binned(second, guessed) * second.binned(first, guessed))
        shares = np.array(WORD_SHARES[self.weights])
        # Evidence is counted for each level, so a count never seen falls back to the bin.
        share = shares[np.minimum(holding, len(shares) - 1).astype(int)]
        alone = holding / (first.documents + second.documents)
        return np.log(share * alone + (1 - share) * binned).astype(np.float32)

    def _guessed_counts(self, unlabelled: Any) -> np.ndarray:
        """Words by classes: the count in sure predictions, in steps that double."""
        scores = self.class_scores(self._checked(unlabelled, reset=False))
        ranked = np.sort(scores, axis=1)
        margins, guesses = ranked[:, -1] - ranked[:, -2], scores.argmax(axis=1)
        sure = np.zeros(scores.shape)
        for code in np.unique(guesses):
            cutoff = np.quantile(margins[guesses == code], 1 - self.sure_share)
            sure[:, code] = (guesses == code) & (margins >= cutoff)
        return np.ceil(np.log2(1 + (sparse.csr_array(unlabelled) > 0).T @ sure))


class _Tally:
    """The statistics of half the documents."""

    def __init__(self, counts: sparse.csr_array, codes: np.ndarray, model: Bins) -> None:
        members = np.eye(len(model.classes_))[codes]
        self.documents = members.sum(axis=0)
        # By level, word and class: the documents that hold the word more than `level` times.
        self.holding = np.stack([(counts > level).T @ members for level in range(model.most)])
        frequency = self.holding[0].sum(axis=1)
        idf = np.log2(max(len(codes), 1) / np.maximum(frequency, PSEUDOCOUNT))
        bursty = counts.sum(axis=0) > frequency * (1.83 - 0.048 * idf)
        self.kinds = 2 * idf.astype(np.int64) + (bursty & model.burstiness)

    def binned(self, other: "_Tally", guessed: np.ndarray) -> np.ndarray:
        """Equation 5.1: bins made from this half, and their probabilities from the other."""
        chances = np.empty(self.holding.shape)
        for code, documents in enumerate(other.documents):
            features = np.stack([self.holding[0, :, code], self.kinds, guessed[:, code]])
            whole = features.astype(np.int64)
            keys = np.ravel_multi_index(tuple(whole), tuple(whole.max(axis=1) + 1))
            _, bins, sizes = np.unique(keys, return_inverse=True, return_counts=True)
            for level, holding in enumerate(other.holding[:, :, code]):
                found = np.bincount(bins, holding) + PSEUDOCOUNT
                chances[level, :, code] = (found / (sizes * documents + 2 * PSEUDOCOUNT))[bins]
        return chances


def _halves(codes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Deal each class's rows out in turn."""
    order = np.argsort(codes, kind="stable")
    return order[::2], order[1::2]
