"""Thumbnails: small local JPEGs of pictures, each with a perceptual hash."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from math import cos, pi
from operator import mul
from statistics import median

from PIL import ExifTags, Image, ImageCms, ImageOps

from crawler.records import PictureFile

MAX_PICTURE_BYTES = 15 * 2**20
MAX_PIXELS = 50_000_000
MIN_LONG_SIDE, MIN_SHORT_SIDE = 200, 100
MAX_ASPECT = 4
BOX = (960, 1440)
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
GRID, NOISE = 32, 50
WAVES = [[cos(pi * (at + 0.5) * k / GRID) for at in range(GRID)] for k in range(8)]


class PictureError(ValueError):
    """The file is no picture that a story could show."""


def copy_picture(url: str, data: bytes) -> PictureFile:
    """Make an upright JPEG, at most 960 pixels wide and without metadata."""
    if len(data) > MAX_PICTURE_BYTES:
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
    # A JPEG can be decoded at a half, a quarter or an eighth of its size, for much less work.
    is_sideways = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    image.draft("RGB", (1, BOX[0]) if is_sideways else (BOX[0], 1))
    ImageOps.exif_transpose(image, in_place=True)
    if max(image.size) < MIN_LONG_SIDE or min(image.size) < MIN_SHORT_SIDE:
        raise PictureError("picture too small")
    if max(image.size) > MAX_ASPECT * min(image.size):
        raise PictureError("picture shaped like a banner")
    if image.mode.startswith("I;16"):
        image = image.point(lambda value: value / 256)
    profile = image.info.get("icc_profile")
    if image.has_transparency_data or image.mode not in ("CMYK", "L"):
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail(BOX, Image.Resampling.BICUBIC)
    image = _in_srgb(image, profile)
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    return flat


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The copy carries no colour profile, and browsers then take it for sRGB."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # It is damaged, or is for another kind of picture.
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image.convert(mode)


def _fingerprint(image: Image.Image) -> str:
    """Which of the 64 lowest cosine frequencies are above their median.

    It is taken of the band, twice as wide as high, across the middle. Outlets crop one agency
    photo to 16:9 or for sharing, and that band survives both crops.
    """
    width, height = image.size
    margin = max(0, height / 2 - width / 4) if width >= height else 0
    band = 0, margin, width, height - margin
    grey = image.convert("L").resize((GRID, GRID), Image.Resampling.LANCZOS, band).tobytes()
    rows = [_lowest_frequencies(grey[at : at + GRID]) for at in range(0, len(grey), GRID)]
    values = [value for column in zip(*rows, strict=True) for value in _lowest_frequencies(column)]
    # A plain or symmetrical picture has many values near zero, and noise must not flip them.
    level = median(values) + NOISE
    return f"{sum((value > level) << bit for bit, value in enumerate(values)):016x}"


def _lowest_frequencies(line: Sequence[float]) -> list[float]:
    return [sum(map(mul, wave, line)) for wave in WAVES]
