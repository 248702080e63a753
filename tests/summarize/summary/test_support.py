import pytest

from summarize import Report
from summarize.summary import Support, shipped_rankers
from summarize.text import Agreement

FIRE = "A fire destroyed a grain terminal at the port of Valdora on Monday."
RATES = "The central bank raised interest rates on Monday as prices in Chile kept changing."


def support_of(models, *texts):
    agreement = Agreement([Report(f"Outlet {n}", "", text) for n, text in enumerate(texts)])
    return Support(agreement, models.embed, shipped_rankers()).outlets(agreement.statements[0][0])


def test_other_words_for_the_same_thing_are_support(models):
    assert support_of(models, FIRE, "Flames wrecked a wheat terminal in the harbour.") == 1


def test_the_same_names_in_other_news_are_not(models):
    assert support_of(models, FIRE, "Teachers in Valdora began a strike over pay on Monday.") == 0


@pytest.mark.parametrize(
    ("verb", "support"),
    [("put up", 1), ("has not raised", 0), ("denied raising", 0), ("cut", 0)],
)
def test_the_opposite_in_like_words_is_no_support(models, verb, support):
    assert support_of(models, RATES, RATES.replace("raised", verb)) == support
