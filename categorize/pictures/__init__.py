"""From a picture's caption and colours to its event, setting, number of people and scene."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from categorize.pictures.colour import is_flat
from categorize.pictures.records import KINDS, PictureInput, PictureLabels

if TYPE_CHECKING:
    from categorize.pictures.labeller import PictureLabeller

__all__ = ["KINDS", "PictureInput", "PictureLabels", "is_flat", "shipped_picture_labeller"]


@cache
def shipped_picture_labeller(embedder: str) -> PictureLabeller:
    """The weights are read, and SciPy imported, at the first call."""
    from categorize.pictures.labeller import PICTURE_WEIGHTS, PictureLabeller

    return PictureLabeller.read(PICTURE_WEIGHTS, embedder)
