"""Finds the names that the owner follows in an edition's articles."""

from pipeline.edition.following.mentions import follow
from pipeline.edition.following.names import COMMON_WORDS, NameMatcher, plain

__all__ = ["COMMON_WORDS", "NameMatcher", "follow", "plain"]
