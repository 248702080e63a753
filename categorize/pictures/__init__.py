"""From a picture's caption and colours to its event, setting, number of people and scene."""

from categorize.pictures.labeller import PictureInput, PictureLabeller, PictureLabels

__all__ = ["PictureInput", "PictureLabeller", "PictureLabels"]
