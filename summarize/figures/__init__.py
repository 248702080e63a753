"""The numbers on which a story's reports differ."""

from summarize.figures.disagreements import Disputes

__all__ = ["Disputes"]
