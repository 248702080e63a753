"""From an article's words and embedding to its labels, by the shipped committees."""

from categorize.articles.labeller import Labeller
from categorize.articles.prefix import gist_prefix

__all__ = ["Labeller", "gist_prefix"]
