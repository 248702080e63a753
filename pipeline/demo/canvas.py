"""The palette and the flat shapes from which the demo's illustrations are drawn."""

import io
import math
from random import Random

from PIL import Image, ImageDraw, ImageFont, ImageOps

WIDTH, HEIGHT = 960, 600
SCALE = 2  # Pillow does not smooth edges, so we draw large and shrink.

INK, NAVY, BLUE, MIST = "#141c30", "#24385b", "#3f7298", "#a9c9cf"
TEAL, GREEN, PLUM, SLATE = "#23706f", "#6c9a6b", "#5b3f6b", "#7c8598"
RED, GOLD, PEACH, CREAM = "#d9553b", "#eeb044", "#f1b58f", "#f9f0dc"
BROWN, SAND = "#7d4b34", "#d2a675"


class Canvas:
    """A 960 by 600 poster over a vertical wash. Things that stand are placed by their foot."""

    def __init__(self, top: str, bottom: str) -> None:
        wash = ImageOps.colorize(Image.linear_gradient("L"), top, bottom)
        self._image = wash.resize((WIDTH * SCALE, HEIGHT * SCALE), Image.Resampling.NEAREST)
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self.random = Random(7)

    def jpeg(self, width: int, height: int) -> bytes:
        file = io.BytesIO()
        ImageOps.fit(self._image.reduce(SCALE), (width, height)).save(file, "JPEG", quality=90)
        return file.getvalue()

    def shape(self, colour: str, *points: float) -> None:
        self._draw.polygon(_scaled(*points), colour)

    def box(self, colour: str, x: float, y: float, w: float, h: float, radius: float = 0) -> None:
        self._draw.rounded_rectangle(_scaled(x, y, x + w, y + h), radius * SCALE, colour)

    def oval(self, colour: str, x: float, y: float, rx: float, ry: float | None = None) -> None:
        ry = ry or rx
        self._draw.ellipse(_scaled(x - rx, y - ry, x + rx, y + ry), colour)

    def line(self, colour: str, width: float, *points: float) -> None:
        self._draw.line(_scaled(*points), colour, round(width * SCALE), joint="curve")
        self.oval(colour, points[0], points[1], width / 2)
        self.oval(colour, points[-2], points[-1], width / 2)

    def text(self, colour: str, x: float, y: float, size: int, words: str) -> None:
        font = ImageFont.load_default(size * SCALE)
        self._draw.text((x * SCALE, y * SCALE), words, colour, font, anchor="mm")

    def waves(self, colour: str, y: float, height: float, length: float) -> None:
        """Fill everything below a rolling line: hills when long, water when short."""
        crest = [
            value
            for x in range(0, WIDTH + 1, 4)
            for value in (x, y + height * math.sin(x / length + y))
        ]
        self.shape(colour, *crest, WIDTH, HEIGHT, 0, HEIGHT)

    def ground(self, colour: str, y: float) -> None:
        self.box(colour, 0, y, WIDTH, HEIGHT - y)

    def sun(self, colour: str, x: float, y: float, radius: float) -> None:
        for halo in (1.9, 1.4):
            self.oval(colour + "28", x, y, radius * halo)
        self.oval(colour, x, y, radius)

    def cloud(self, colour: str, x: float, y: float, size: float) -> None:
        self.box(colour, x - size, y, 2 * size, size * 0.4, size * 0.2)
        self.oval(colour, x - size * 0.35, y + size * 0.05, size * 0.32)
        self.oval(colour, x + size * 0.15, y - size * 0.05, size * 0.44)

    def specks(self, colour: str, count: int, bottom: float, size: float) -> None:
        uniform = self.random.uniform
        for _ in range(count):
            self.oval(colour, uniform(0, WIDTH), uniform(0, bottom), uniform(size / 3, size))

    def peak(self, colour: str, x: float, y: float, height: float) -> None:
        top, cap = y - height, height / 4
        self.shape(colour, x - height * 1.2, y, x, top, x + height * 1.2, y)
        left, right, snow = x - cap * 1.2, x + cap * 1.2, top + cap
        self.shape(CREAM, left, snow, x, top, right, snow, x + 12, snow - 14, x - 12, snow + 16)

    def house(self, wall: str, roof: str, x: float, y: float, size: float) -> None:
        eaves = y - size * 0.7
        self.box(wall, x - size / 2, eaves, size, size * 0.7)
        self.shape(roof, x - size * 0.64, eaves, x, eaves - size * 0.42, x + size * 0.64, eaves)
        for offset in (-0.32, 0.12):
            self.box(NAVY, x + size * offset, eaves + size * 0.14, size * 0.2, size * 0.22)

    def tower(self, colour: str, x: int, top: int, width: int) -> None:
        self.box(colour, x, top, width, HEIGHT - top)
        for y in range(top + 20, HEIGHT, 30):
            for left in range(x + 14, x + width - 20, 24):
                self.box(self.random.choice([GOLD, "#ffffff22", "#ffffff22"]), left, y, 12, 16)

    def palm(self, colour: str, x: float, y: float, height: float) -> None:
        crown, top = x + 16, y - height
        self.line(colour, 10, x, y, x + 4, y - height / 2, crown, top)
        for dx, dy in ((-80, 34), (-70, -18), (-20, -58), (44, -48), (82, -4), (70, 44)):
            middle = crown + dx / 2
            self.shape(colour, crown, top + 6, middle, top + dy / 2 - 24, crown + dx, top + dy)

    def person(self, coat: str, x: float, y: float, height: float, *, waving: bool = False) -> None:
        unit = height / 10
        skin = self.random.choice([BROWN, SAND, "#a8693f"])
        for side in (-1, 1):
            hip, hand = x + side * unit * 0.5, x + side * unit * (2.4 if waving else 1.6)
            self.line(INK, unit * 0.85, hip, y - 4.4 * unit, x + side * unit * 0.7, y - unit / 2)
            elbow, reach = (y - unit * level for level in ((8.2, 10) if waving else (6, 4.6)))
            self.line(coat, unit * 0.7, x + side * unit, y - 7.5 * unit, hand, elbow, hand, reach)
            self.oval(skin, hand, reach, unit * 0.4)
        self.box(coat, x - 1.15 * unit, y - 8 * unit, 2.3 * unit, 4 * unit, unit * 0.6)
        self.oval(INK, x, y - 9.2 * unit, unit * 0.92)
        self.oval(skin, x, y - 8.9 * unit, unit * 0.8)

    def crowd(self, colour: str, y: float, size: int) -> None:
        """A row of heads and shoulders."""
        for x in range(0, WIDTH + size, size * 3):
            head = y + self.random.uniform(-size, size) / 3
            self.oval(colour, x, head, size * 0.8, size)
            self.box(colour, x - size * 1.6, head + size * 0.9, size * 3.2, size * 4, size)

    def trace(self, colour: str, x: int, y: float, width: int, rise: float) -> None:
        """A jagged line on a chart."""
        points: list[float] = []
        for step in range(13):
            jitter = self.random.uniform(-width, width) / 22
            points += [x + width * step / 12, y - rise * step / 12 + jitter]
        self.line(colour, max(3, width / 80), *points)


def _scaled(*values: float) -> list[float]:
    return [value * SCALE for value in values]
