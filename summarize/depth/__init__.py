"""What a story's page tells after its summary: background, reaction and what comes next."""

from summarize.depth.parts import Parts

__all__ = ["Parts"]
