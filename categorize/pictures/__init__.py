"""From a picture's caption and colours to its event, setting, number of people and scene."""

from categorize.pictures.colour import is_flat
from categorize.pictures.records import KINDS, PictureInput, PictureLabels
from categorize.pictures.shipped import shipped_picture_labeller

__all__ = ["KINDS", "PictureInput", "PictureLabels", "is_flat", "shipped_picture_labeller"]
