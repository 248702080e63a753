"""Loads the models on import, so that processes forked afterwards start at once."""

import pipeline.commands.cli  # noqa: F401
from pipeline.analysis.models import Models
from tests.support import doomed  # noqa: F401

Models().embed(["Warm."])
Models().parse(["Warm."])
