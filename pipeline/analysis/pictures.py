"""The labels of each picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from io import BytesIO

from PIL import Image
from pydantic import TypeAdapter

from categorize.pictures import PictureInput, PictureLabeller, PictureLabels
from pipeline.analysis.analyst import Analyst
from pipeline.hashing import digest_of
from pipeline.language.models import Models

_JSON = TypeAdapter(PictureLabels)


@dataclass(frozen=True)
class PictureInContext:
    file: str | None  # The id of its JPEG.
    caption: str | None
    article_event: str | None


def label_pictures(
    analyst: Analyst, pictures: Sequence[PictureInContext], jpeg_of: Callable[[str], bytes]
) -> list[PictureLabels]:
    def with_jpeg(row: int) -> tuple[PictureInContext, bytes | None]:
        picture = pictures[row]
        return picture, jpeg_of(picture.file) if picture.file else None

    keys = [
        digest_of("picture", analyst.models.version, _labeller().version, picture)
        for picture in pictures
    ]
    results = analyst.once(partial(_label, analyst.models), keys, with_jpeg)
    return [_JSON.validate_json(result) for result in results]


@cache
def _labeller() -> PictureLabeller:
    return PictureLabeller.load()


def _label(models: Models, items: Sequence[tuple[PictureInContext, bytes | None]]) -> list[bytes]:
    inputs = [
        PictureInput(p.caption, Image.open(BytesIO(jpeg)) if jpeg else None, p.article_event)
        for p, jpeg in items
    ]
    return [_JSON.dump_json(labels) for labels in _labeller().label(inputs, models.embed)]
