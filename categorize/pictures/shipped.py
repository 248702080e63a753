"""The picture labeller with the shipped weights, loaded at its first use."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from categorize.pictures.labeller import PictureLabeller


@cache
def shipped_picture_labeller() -> PictureLabeller:
    from categorize.pictures.labeller import PictureLabeller

    return PictureLabeller.load()
