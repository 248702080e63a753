"""What a story's page tells after its summary: background, reaction, and one outlet's own news."""

from summarize.depth.exclusive import exclusives
from summarize.depth.parts import Parts

__all__ = ["Parts", "exclusives"]
