"""The members and settings of each committee that labels articles."""

from collections.abc import Iterator

from categorize.articles.committee import Member
from categorize.estimators.bins import Bins
from categorize.estimators.density import DensityEstimator
from categorize.estimators.logistic import Logistic
from categorize.estimators.network import Network
from categorize.estimators.rocchio import Rocchio
from categorize.estimators.rules import Rules
from categorize.records.labels import PARENTS, TOPICS
from recipes.labels.fitting import CommitteePlan

CONFIDENCE = DensityEstimator(60, prior=1.0)
MICRO = {
    "Naive Bayes": Member("opening", Bins("bayes", most=1), CONFIDENCE),
    "words": Member("words", Logistic(6.0, balance=0.7, compact=True)),
    "meaning": Member("meaning", Logistic(4.0, balance=0.7, compact=True)),
}
FULL = {
    "BINS": Member("opening", Bins("combo2", most=2, burstiness=True), CONFIDENCE),
    "Rocchio": Member("words", Rocchio(), CONFIDENCE),
    **MICRO,
}
NETWORK = {"network": Member("meaning", Network(balance=0.7))}
PLACES = {"places": Member("places", Logistic(balance=1.0, compact=True))}
RULES = Rules(fewest=60, purity=0.995)
# The training sets are mostly politics, so probabilities are for a mix halfway to an even one.
BALANCE = 0.5


def committee_plans() -> Iterator[tuple[str, CommitteePlan]]:
    """Each committee of a `Model`, with its name."""
    yield "subject", CommitteePlan(FULL | NETWORK, rules=RULES, balance=BALANCE)
    yield "region", CommitteePlan(FULL | PLACES, balance=1.0)
    yield "event", CommitteePlan(FULL | NETWORK, balance=BALANCE)
    # `single` and `multiple` follow from the shape of a story, not from the words of an article.
    for topic in TOPICS:
        if topic not in ("single", "multiple"):
            # The kinds of disaster are in their natural mix already.
            balance = 0.0 if PARENTS.get(topic) == "disasters" else BALANCE
            yield topic, CommitteePlan(MICRO, balance=balance)
