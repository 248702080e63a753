"""Small local copies of pictures."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from crawler.records import PictureFile

MAX_BYTES = 15 * 2**20
MAX_PIXELS = 50_000_000
MIN_LONG_SIDE, MIN_SHORT_SIDE = 200, 100
MAX_ASPECT = 4
BOX = (960, 1440)
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")


class PictureError(ValueError):
    """The file is no picture that a story could show."""


def copy_picture(url: str, data: bytes) -> PictureFile:
    """Make an upright JPEG, at most 960 pixels wide and without metadata."""
    if len(data) > MAX_BYTES:
        raise PictureError("picture too large")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _shrink(Image.open(BytesIO(data), formats=FORMATS))
    except PictureError:
        raise
    except Image.DecompressionBombError as error:
        raise PictureError("picture too large") from error
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise PictureError("picture unreadable") from error
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=80, optimize=True, progressive=True)
    return PictureFile(url, jpeg.getvalue(), image.width, image.height, _fingerprint(image))


def _shrink(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_PIXELS:
        raise PictureError("picture too large")
    image.draft("RGB", (BOX[0], BOX[0]))
    ImageOps.exif_transpose(image, in_place=True)
    if max(image.size) < MIN_LONG_SIDE or min(image.size) < MIN_SHORT_SIDE:
        raise PictureError("picture too small")
    if max(image.size) > MAX_ASPECT * min(image.size):
        raise PictureError("picture shaped like a banner")
    image = image.convert("RGBA")
    image.thumbnail(BOX, Image.Resampling.LANCZOS)
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def _fingerprint(image: Image.Image) -> str:
    """A difference hash: whether brightness rises between neighbours on a 9 by 8 grid."""
    grey = image.convert("L").resize((9, 8), Image.Resampling.LANCZOS).tobytes()
    cells = (9 * row + column for row in range(8) for column in range(8))
    return f"{sum((grey[cell] < grey[cell + 1]) << bit for bit, cell in enumerate(cells)):016x}"
