"""What goes into the picture labeller and what comes out. This module loads no model."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

SCENES = ("disaster", "politics")
KINDS = ("event", "setting", "people", *SCENES)
VISION = "facebook/dinov2-small"  # The embedder of pictures.
# The judges that take over for a picture that has an embedding.
WITH_VISION = {kind: f"{kind}, vision" for kind in ("setting", "people")}


@dataclass(frozen=True)
class PictureInput:
    """`article_sure` says whether the article's event is sure enough to show."""

    caption: str | None
    image: Image.Image | None
    article_event: str | None = None
    article_sure: bool = False
    embedding: np.ndarray | None = None  # Of the image, by VISION.


@dataclass(frozen=True)
class PictureLabels:
    """Best guesses, and in `shown` those sure enough to print: event, setting, people, scene."""

    event: str
    setting: str
    people: str
    scenes: dict[str, str]
    shown: dict[str, str]
    flat: bool  # A logo, chart or card of text rather than a photograph.
