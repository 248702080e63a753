import numpy as np

from categorize.pictures.labeller import NEVER_SHOWN
from recipes.pictures.thresholds import Trials, shown_unseen, threshold


def test_the_threshold_stops_where_accuracy_falls_short():
    probabilities = np.linspace(0.99, 0.7, 150)
    right = np.arange(150) < 100
    assert threshold(probabilities, right) == probabilities[107]  # 100 of 108 is over 0.92.
    assert threshold(probabilities[:9], right[:9]) == NEVER_SHOWN


def test_a_few_very_probable_guesses_are_shown_only_if_they_were_right():
    probabilities = np.full(12, 0.95)
    assert threshold(probabilities, np.arange(12) < 11) == 0.9
    assert threshold(probabilities, np.arange(12) < 10) == NEVER_SHOWN


def test_a_fold_has_no_say_in_its_own_threshold():
    folds = np.repeat([0, 1], 50)
    shown = shown_unseen(Trials(folds, np.full(100, 0.9), right=folds == 0))
    assert shown.tolist() == (folds == 1).tolist()
