"""The configuration that `init` writes."""

from pipeline.commands.starter.choice import Starter, starter_for

__all__ = ["Starter", "starter_for"]
