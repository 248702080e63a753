"""A book's cover and its small pictures."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

PICTURE_BOX = (480, 480)
WIDTH, HEIGHT, MARGIN = 900, 1350, 70
PAPER, INK = 250, 25  # Grey, as on an e-reader.
MOST_LINES = 4


def small_copy(jpeg: bytes) -> bytes:
    image = Image.open(BytesIO(jpeg))
    image.thumbnail(PICTURE_BOX, reducing_gap=1)
    return _jpeg(image)


def cover_of(title: str, day: str, headlines: Sequence[str]) -> bytes:
    image = Image.new("L", (WIDTH, HEIGHT), PAPER)
    draw = ImageDraw.Draw(image)

    def write(text: str, size: int, top: int, most: int) -> int:
        for line in _wrapped(text, font := _font(size), most):
            draw.text((MARGIN, top), line, INK, font)
            top += round(size * 1.15)
        return top

    top = write(title, 150 if len(title) <= 10 else 96, 110, 2)
    top = write(day, 52, top + 10, 2) + 30
    for place, headline in enumerate(headlines):
        draw.line([(MARGIN, top), (WIDTH - MARGIN, top)], INK, 2 if place else 10)
        top = write(headline, 44 if place else 62, top + 36, MOST_LINES) + 26
    return _jpeg(image)


def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        BytesIO(files("site_templates").joinpath("headline.woff2").read_bytes()), size
    )


def _wrapped(text: str, font: ImageFont.FreeTypeFont, most: int) -> Iterator[str]:
    words, room = text.split(), WIDTH - 2 * MARGIN
    for left in reversed(range(most)):
        if not words:
            return
        line = words.pop(0)[:60]
        while words and font.getlength(f"{line} {words[0]}{'' if left else '…'}") <= room:
            line += f" {words.pop(0)}"
        yield line if left or not words else f"{line}…"


def _jpeg(image: Image.Image) -> bytes:
    """Not progressive, which older e-readers cannot show."""
    image.save(saved := BytesIO(), "JPEG", quality=70)
    return saved.getvalue()
