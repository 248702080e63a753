import numpy as np
import pytest
from scipy import sparse

from categorize.articles.committee import Committee, Member
from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator
from categorize.estimators.logistic import Logistic
from categorize.estimators.rocchio import Rocchio
from categorize.estimators.rules import Rules
from categorize.weights import read_weights, write_weights
from recipes.labels.fitting import CommitteePlan, TrainingSet, learn_lexicon
from recipes.labels.scores import calibration_error

MEMBERS = {
    "BINS": Member("opening", Bins(), DensityEstimator(30, prior=1)),
    "Rocchio": Member("opening", Rocchio(), DensityEstimator(30, prior=1)),
    "meaning": Member("meaning", Logistic()),
    "noise": Member("noise", Logistic(100)),
}


def sample(seed, size):
    """Word 0 favours a and word 1 favours b; the meaning is a second, independent hint."""
    random = np.random.default_rng(seed)
    is_b = random.random(size) < 0.5
    rates = np.where(is_b[:, None], [0.3, 1.5, 1, 1], [1.5, 0.3, 1, 1])
    counts = sparse.csr_array(random.poisson(rates).astype(float))
    views = {
        "opening": counts,
        "headline": counts,
        "meaning": random.normal(2.0 * is_b - 1)[:, None],
        "noise": random.normal(size=(size, 100)),
    }
    return views, np.where(is_b, "b", "a")


@pytest.fixture(scope="module")
def committee():
    views, names = sample(0, 600)
    ones = np.ones(len(names))
    return CommitteePlan(MEMBERS, rules=Rules(purity=0.99)).fit(
        TrainingSet(views, names, ones), ones
    )[0]


def test_it_beats_each_member_and_is_calibrated_on_new_rows(committee):
    views, names = sample(1, 2000)
    right = committee.classes_[committee.predict_proba(views).argmax(axis=1)] == names
    for member in committee.members.values():
        alone = member.classifier.predict(views[member.view]) == names
        assert right.mean() > alone.mean() + 0.03
    promised = committee.predict_proba(views).max(axis=1)
    assert promised.mean() == pytest.approx(right.mean(), abs=0.02)


def test_a_member_that_only_memorises_earns_no_trust(committee):
    trust = dict(zip(MEMBERS, committee.pool.trust_, strict=True))
    assert trust["noise"] < 0.15 < 0.5 < trust["meaning"]


def test_a_stored_committee_answers_and_explains_as_before(committee, tmp_path):
    write_weights(tmp_path / "weights.npz", {"event": committee.to_arrays()})
    restored = Committee.from_arrays(read_weights(tmp_path / "weights.npz")["event"])
    views, _ = sample(2, 50)
    assert restored.predict_proba(views) == pytest.approx(committee.predict_proba(views))
    assert restored.word_scores(views, "b").sum(axis=0).argmax() == 1


def test_a_class_with_too_few_examples_is_named():
    views, names = sample(3, 30)
    names[0] = "c"
    with pytest.raises(ValueError, match="c has 1 judged examples, and needs 3"):
        CommitteePlan(MEMBERS).fit(TrainingSet(views, names, np.ones(30)), np.ones(30))


def test_the_lexicon_keeps_common_content_words_and_counts_the_headline_twice():
    texts = ["The café floods (Wire)", "The CAFE floods (Wire)", "A drought in 1999"]
    lexicon = learn_lexicon(texts, fewest_texts=2, without=["wire"])
    assert lexicon.terms == ["cafe", "floods"]
    views = lexicon.views(["Floods\nA café"], np.empty((1, 0)))
    assert views["opening"].toarray().tolist() == [[1, 1]]
    cafe, floods = views["words"].toarray()[0]
    assert floods / cafe == pytest.approx(1 + np.log(2))


def test_calibration_error_is_the_gap_between_promise_and_outcome():
    promised, outcomes = np.array([[0.05, 0.95]] * 4), np.eye(2)[[1, 1, 1, 0]]
    assert calibration_error(promised, outcomes, np.ones(4)) == pytest.approx(0.2)
