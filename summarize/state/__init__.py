"""A story's latest state: whether tonight changed it, its figures, headline and teller."""

from summarize.state.changes import currency_features, development_features
from summarize.state.figures import Toll, is_outdated
from summarize.state.headlines import headline_features
from summarize.state.latest import OPENS, Reading, State, Teller
from summarize.state.tellers import STARTS, opener_features, start_of
from summarize.state.titles import is_plain
from summarize.state.witnesses import Witness, outlets_in

__all__ = [
    "OPENS",
    "STARTS",
    "Reading",
    "State",
    "Teller",
    "Toll",
    "Witness",
    "currency_features",
    "development_features",
    "headline_features",
    "is_outdated",
    "is_plain",
    "opener_features",
    "outlets_in",
    "start_of",
]
