"""A story's latest state: whether tonight changed it, its headline, and who tells it."""

from pipeline.stories.state.accounts import Account, outlets_in
from pipeline.stories.state.currency import currency_features
from pipeline.stories.state.developments import development_features
from pipeline.stories.state.headlines import headline_features
from pipeline.stories.state.latest import State, latest_state
from pipeline.stories.state.wording import is_plain

__all__ = [
    "Account",
    "State",
    "currency_features",
    "development_features",
    "headline_features",
    "is_plain",
    "latest_state",
    "outlets_in",
]
