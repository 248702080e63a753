import pytest

from summarize.ranker import Ranker

RANKER = Ranker({"bias": -1, "long": 2, "quoted": -3})


def test_odds_are_a_weighted_sum_and_a_chance_is_their_logistic():
    assert RANKER.odds({"quoted": 0, "long": 1}) == 1
    assert RANKER.chance({"quoted": 0, "long": 1}) == pytest.approx(0.7311, abs=1e-4)
    assert RANKER.chance({"quoted": 1e6, "long": 0}) == 0


@pytest.mark.parametrize("features", [{"long": 1}, {"long": 1, "quoted": 0, "short": 1}])
def test_a_missing_or_unknown_feature_is_refused(features):
    with pytest.raises(KeyError, match=r"quoted|short"):
        RANKER.odds(features)
