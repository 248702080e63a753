import pytest

from summarize import Report
from summarize.ranker import Ranker, shipped_rankers
from summarize.summary import support_of
from summarize.text import Agreement

FIRE = "A fire destroyed a grain terminal at the port of Valdora on Monday."
RETOLD = "A fire destroyed a grain terminal at Valdora port on Monday, officials said."
RATES = "The central bank raised interest rates to 5% on Monday as prices in Chile kept changing."
CREDULOUS = Ranker({name: 9.0 * (name == "bias") for name in shipped_rankers()["same"].weights})


def support(*texts, same=None, outlets="abc"):
    reports = [Report(name, "Valdora", text) for name, text in zip(outlets, texts, strict=False)]
    agreement = Agreement.of(reports)
    return support_of(agreement.statements[0][0], agreement, same or shipped_rankers()["same"])


def test_another_outlet_that_says_the_same_is_support():
    assert support(FIRE, RETOLD) == 1


def test_the_same_names_in_other_news_are_not():
    assert support(FIRE, "Teachers at the port of Valdora began a strike on Monday.") == 0


def test_an_outlet_and_a_wording_count_once():
    assert support(FIRE, RETOLD, outlets="aa") == support(FIRE, FIRE) == 0
    assert support(FIRE, RETOLD, RETOLD) == 1


def test_a_wording_of_an_outlet_that_is_already_counted_is_free_for_another():
    assert support(FIRE, RETOLD, RETOLD, outlets="aab") == 1


@pytest.mark.parametrize(
    ("words", "others", "count"),
    [
        ("raised", "put up", 1),
        ("raised", "has not raised", 0),
        ("raised", "denied raising", 0),
        ("raised", "cut", 0),
        ("5%", "6%", 0),
    ],
)
def test_the_opposite_in_like_words_is_no_support(words, others, count):
    assert support(RATES, RATES.replace(words, others), same=CREDULOUS) == count
