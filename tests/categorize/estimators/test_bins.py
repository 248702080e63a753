import numpy as np
import pytest
from scipy import sparse

from categorize.estimators.bins import WORD_SHARES, Bins

# Columns: conference, bed, plane, quake. Each class's rows are dealt to the halves in turn.
COUNTS = np.array(
    [
        [1, 1, 0, 0],
        [1, 0, 0, 0],
        [1, 0, 0, 0],
        [1, 0, 1, 0],
        [0, 0, 1, 0],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
        [0, 0, 0, 2],
    ]
)
PLACES = ["indoor"] * 4 + ["outdoor"] * 4
CONFERENCE, BED, PLANE, QUAKE = range(4)
INDOOR, OUTDOOR = range(2)
# Indoors, "quake" shares its first-half bin (count 0, IDF 2) with "plane", and in the two indoor
# rows of the second half they occur once: (1 + 0.5) / (2 * 2 + 1). In the second half it is alone
# in its bin, and never occurs in the first: 0.5 / (2 + 1).
QUAKE_INDOORS = np.sqrt(1.5 / 5 * 0.5 / 3)


def chance(weights, word, place, times=1):
    return np.exp(Bins(weights).fit(COUNTS, PLACES).log_likelihoods_[times - 1, word, place])


@pytest.mark.parametrize("weights", ["bins", "combo1", "combo2"])
def test_a_word_unseen_in_a_class_takes_the_chance_of_its_bin(weights):
    assert chance(weights, QUAKE, INDOOR) == pytest.approx(QUAKE_INDOORS)


@pytest.mark.parametrize(
    ("weights", "word", "place", "alone", "share"),
    [
        ("combo1", BED, INDOOR, 1 / 4, 0.5),
        ("combo2", BED, INDOOR, 1 / 4, 0.25),
        ("combo1", PLANE, OUTDOOR, 2 / 4, 1),
        ("combo2", PLANE, OUTDOOR, 2 / 4, 0.5),
        ("combo2", CONFERENCE, INDOOR, 4 / 4, 1),
    ],
)
def test_the_combinations_trust_a_word_as_its_evidence_grows(weights, word, place, alone, share):
    mixed = share * alone + (1 - share) * chance("bins", word, place)
    assert chance(weights, word, place) == pytest.approx(mixed)


def test_naive_bayes_adds_the_weight_of_each_word_at_its_count():
    model = Bins("bayes").fit(COUNTS, PLACES)
    # "plane" is in 1 indoor and 2 outdoor rows; "quake" twice in 0 and 1.
    expected = np.log([1.5 / 5 * 0.5 / 5, 2.5 / 5 * 1.5 / 5])
    assert model.class_scores([[0, 0, 1, 2]])[0] == pytest.approx(expected)
    assert model.predict_proba([[0, 0, 1, 2]])[0] == pytest.approx([1 / 6, 5 / 6])


def test_counts_above_the_most_are_cut():
    model = Bins(most=2).fit(COUNTS, PLACES)
    twice, often = model.class_scores([[0, 0, 0, 2], [0, 0, 0, 90]])
    assert twice == pytest.approx(often)


def test_burstiness_parts_words_that_are_otherwise_alike():
    counts = np.array([[3, 1, 0]] * 4 + [[0, 0, 1]] * 4)
    plain, bursty = (Bins("bins", burstiness=on).fit(counts, PLACES) for on in (False, True))
    assert np.exp(plain.log_likelihoods_[2, :2, INDOOR]) == pytest.approx([2.5 / 5, 2.5 / 5])
    assert np.exp(bursty.log_likelihoods_[2, :2, INDOOR]) == pytest.approx([2.5 / 3, 0.5 / 3])


def test_unlabelled_text_teaches_words_that_no_labelled_text_has():
    random = np.random.default_rng(0)
    # Each class has 5 common words of its own and 300 rare ones.
    rates = np.r_[np.full(5, 0.6), np.full(300, 0.02)]
    chances = np.array([np.r_[rates, 0 * rates], np.r_[0 * rates, rates]])
    codes = np.arange(640) % 2
    counts = (random.random((640, 610)) < chances[codes]).astype(int)
    unseen = np.flatnonzero(counts[:40].sum(axis=0) == 0)
    accuracy = [
        Bins().fit(counts[:40], codes[:40], extra).score(np.eye(610)[unseen], unseen // 305)
        for extra in (None, counts[40:])
    ]
    assert accuracy[0] < 0.65
    assert accuracy[1] > 0.9


@pytest.mark.parametrize("weights", WORD_SHARES)
def test_word_scores_add_up_to_the_lead_of_a_class(weights):
    model, rows = Bins(weights).fit(COUNTS, PLACES), sparse.csr_array(COUNTS)
    scores = model.class_scores(rows)
    lead = scores[:, OUTDOOR] - scores.mean(axis=1)
    assert model.word_scores(rows, OUTDOOR).sum(axis=1) == pytest.approx(lead, abs=1e-5)


def test_unknown_weights_are_named():
    with pytest.raises(ValueError, match="'combo3', not one of bins"):
        Bins("combo3").fit(COUNTS, PLACES)
