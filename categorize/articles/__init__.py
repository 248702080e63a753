"""From an article's words and embedding to its labels, by the shipped committees."""

from categorize.articles.home import at_home
from categorize.articles.labeller import Labeller, MeaningLabeller
from categorize.articles.places import place_names
from categorize.articles.prefix import gist_prefix

__all__ = ["Labeller", "MeaningLabeller", "at_home", "gist_prefix", "place_names"]
