"""The labels of each picture."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from typing import Self

from PIL import Image
from pydantic import TypeAdapter

from categorize import Labels
from categorize.pictures import PictureInput, PictureLabels, is_flat, shipped_picture_labeller
from pipeline.analysis.analyzer import Analyzer
from pipeline.analysis.models import Models
from pipeline.runtime import code_version, digest_of

# From this probability, an article's event is shown on a picture that has no caption.
SURE_EVENT = 0.7

_JSON = TypeAdapter(PictureLabels)


@dataclass(frozen=True)
class PictureInContext:
    file: str | None  # The id of its JPEG.
    caption: str | None
    article_event: str | None = None
    article_sure: bool = False

    @classmethod
    def of(cls, file: str | None, caption: str | None, article: Labels | None) -> Self:
        if article is None:
            return cls(file, caption)
        probability = article.probabilities.get("event", {}).get(article.event, 0.0)
        return cls(file, caption, article.event, probability >= SURE_EVENT)


def label_pictures(
    analyzer: Analyzer, pictures: Sequence[PictureInContext], jpeg_of: Callable[[str], bytes]
) -> list[PictureLabels]:
    def with_jpeg(row: int) -> tuple[PictureInContext, bytes | None]:
        picture = pictures[row]
        return picture, jpeg_of(picture.file) if picture.file else None

    version = (
        analyzer.models.version,
        code_version("categorize"),
        analyzer.models.folders.vision,
    )
    keys = [digest_of("picture", version, picture) for picture in pictures]
    results = analyzer.cached(partial(_label, analyzer.models), keys, with_jpeg)
    return [_JSON.validate_json(result) for result in results]


def _label(models: Models, items: Sequence[tuple[PictureInContext, bytes | None]]) -> list[bytes]:
    inputs = [
        PictureInput(p.caption, _small(jpeg) if jpeg else None, p.article_event, p.article_sure)
        for p, jpeg in items
    ]
    if models.languages == ("en",):
        inputs = [replace(p, embedding=models.see(p.image)) if p.image else p for p in inputs]
        labels = shipped_picture_labeller(models.embedder).label(inputs, models.embed, models.parse)
    else:  # The labeller reads the words and grammar of English captions.
        flat = (one.image is not None and is_flat(one.image) for one in inputs)
        labels = [PictureLabels("", "", "", {}, {}, plain) for plain in flat]
    return [_JSON.dump_json(one) for one in labels]


def _small(jpeg: bytes) -> Image.Image:
    """Decoded at about the size of the training pictures, which is also several times quicker."""
    image = Image.open(BytesIO(jpeg))
    image.draft("RGB", (160, 160))
    return image
