"""From a picture's caption and colours to its event, setting, number of people and scene."""

from typing import TYPE_CHECKING

from categorize.pictures.records import PictureInput, PictureLabels

if TYPE_CHECKING:
    from categorize.pictures.labeller import PictureLabeller

__all__ = ["PictureInput", "PictureLabeller", "PictureLabels"]


def __getattr__(name: str) -> object:
    # A night with no new picture reads cached labels, and need not load scikit-learn.
    if name == "PictureLabeller":
        from categorize.pictures.labeller import PictureLabeller

        return PictureLabeller
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
