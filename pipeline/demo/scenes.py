"""The demo's illustrations, and the logos, portraits and advertisements around them."""

from collections.abc import Callable
from functools import cache

from pipeline.demo.canvas import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    HEIGHT,
    INK,
    MIST,
    NAVY,
    PEACH,
    PLUM,
    RED,
    SAND,
    SLATE,
    TEAL,
    WIDTH,
    Canvas,
)

FURNITURE = {"logo": (400, 400), "portrait": (400, 400), "offer": (600, 300)}
_SCENES: dict[str, Callable[[], Canvas]] = {}


@cache
def illustration(scene: str, width: int) -> bytes:
    """The named scene as a JPEG."""
    return _SCENES[scene]().jpeg(width, width * HEIGHT // WIDTH)


@cache
def furniture(name: str, colour: str) -> bytes:
    """A picture that is not news, as a JPEG in the outlet's colour."""
    art = Canvas(colour, colour)
    if name == "logo":
        art.sun(CREAM, 480, 300, 130)
    elif name == "portrait":
        art.person(CREAM, 480, 1400, 1300)
    else:
        art.text(CREAM, 480, 230, 120, "DOZEWELL")
        art.text(GOLD, 480, 380, 70, "Mattresses, 40% off")
    return art.jpeg(*FURNITURE[name])


def _scene(draw: Callable[[], Canvas]) -> Callable[[], Canvas]:
    _SCENES[draw.__name__] = draw
    return draw


@_scene
def flood() -> Canvas:
    art = Canvas(PEACH, CREAM)
    art.sun(RED, 700, 170, 70)
    art.cloud(CREAM, 200, 100, 110)
    art.waves(MIST, 290, 16, 130)
    for x, size in ((130, 120), (400, 90), (800, 140)):
        art.house(CREAM, RED, x, 385, size)
    art.palm(TEAL, 275, 380, 200)
    art.palm(TEAL, 570, 380, 140)
    art.waves(BLUE, 362, 5, 22)
    art.waves(TEAL, 440, 7, 30)
    for x, coat, height in ((390, GOLD, 170), (470, CREAM, 120), (560, RED, 180)):
        art.person(coat, x, 535, height, waving=coat == GOLD)
    art.line(INK, 6, 585, 380, 625, 560)
    art.shape(INK, 270, 470, 400, 488, 580, 488, 700, 466, 630, 545, 340, 545)
    art.waves(NAVY, 535, 9, 38)
    return art


@_scene
def airlift() -> Canvas:
    art = Canvas(BLUE, CREAM)
    art.cloud(CREAM, 790, 120, 120)
    art.waves(GREEN, 410, 14, 150)
    art.waves(BLUE, 440, 4, 20)
    art.house(CREAM, BROWN, 670, 640, 260)
    art.person(RED, 650, 372, 110, waving=True)
    art.person(GOLD, 725, 392, 80, waving=True)
    art.palm(TEAL, 110, 540, 170)
    art.waves(TEAL, 520, 8, 30)
    art.shape(RED, 330, 125, 90, 135, 62, 85, 48, 88, 72, 160, 330, 195)
    art.oval(RED, 380, 165, 115, 58)
    art.shape(MIST, 410, 124, 455, 134, 482, 166, 410, 166)
    art.box(INK, 335, 135, 52, 66, 8)
    art.line(INK, 7, 375, 108, 375, 86, 170, 80, 590, 92)
    art.line(INK, 6, 290, 245, 340, 245, 345, 220, 340, 245, 470, 245, 486, 232)
    art.line(INK, 2, 365, 200, 400, 320)
    art.person(GOLD, 388, 410, 90, waving=True)
    return art


@_scene
def shelter() -> Canvas:
    art = Canvas(GOLD, CREAM)
    art.sun(CREAM, 220, 170, 70)
    art.waves(GREEN, 300, 26, 170)
    art.waves(SAND, 370, 10, 200)
    for x, y, size in ((90, 400, 90), (340, 385, 75), (560, 400, 90), (810, 460, 170)):
        art.shape(CREAM, x - size, y, x, y - size, x + size, y)
        art.shape(NAVY, x - size / 4, y, x, y - size * 0.7, x + size / 4, y)
    for place, coat in enumerate((TEAL, RED, CREAM, PLUM, BLUE)):
        art.person(coat, 110 + place * 115, 560, 130 if place == 2 else 200)
        art.box(GOLD, 130 + place * 115, 490, 34, 46, 6)
    return art


@_scene
def rubble() -> Canvas:
    art = Canvas(PLUM, PEACH)
    art.peak(SLATE, 220, 420, 310)
    art.peak(NAVY, 640, 420, 250)
    art.ground(SAND, 420)
    art.house(GOLD, RED, 130, 450, 190)
    art.shape(CREAM, 560, 460, 590, 200, 680, 120, 730, 220, 700, 270, 790, 310, 850, 460)
    art.box(NAVY, 630, 230, 44, 70, 22)
    art.line(INK, 6, 700, 272, 685, 340, 725, 370, 690, 455)
    for _ in range(70):
        x, y = art.random.gauss(720, 100), art.random.uniform(430, 520)
        art.shape(
            art.random.choice([BROWN, CREAM, RED]),
            x,
            y,
            x + 40,
            y - 16,
            x + 48,
            y + 8,
            x + 8,
            y + 22,
        )
    art.shape(INK, 0, 560, 180, 520, 260, 555, 470, 530, 250, 578, 175, 545, 0, 600)
    for x in (350, 460):
        art.person(RED, x, 510, 180)
        art.box(CREAM, x - 20, 400, 40, 8)
        art.oval(GOLD, x, 336, 20, 9)
    return art


@_scene
def train() -> Canvas:
    art = Canvas(GOLD, PEACH)
    art.sun(RED, 190, 130, 55)
    art.waves(SLATE, 300, 24, 90)
    art.peak(BLUE, 620, 420, 340)
    art.waves(TEAL, 335, 12, 110)
    art.box(NAVY, 0, 440, 960, 26)
    for x in range(60, 960, 170):
        art.box(NAVY, x, 460, 34, 140)
    art.shape(CREAM, 0, 360, 560, 360, 640, 380, 750, 425, 740, 438, 0, 438)
    art.box(RED, 0, 412, 690, 9)
    for x in range(20, 560, 52):
        art.box(INK, x, 378, 34, 20, 6)
    return art


@_scene
def capitol() -> Canvas:
    art = Canvas(NAVY, PEACH)
    art.sun(GOLD, 480, 260, 150)
    art.oval(CREAM, 480, 260, 92, 115)
    art.box(CREAM, 466, 105, 28, 50, 10)
    art.line(CREAM, 5, 480, 75, 480, 110)
    for x, y, width, height in ((370, 260, 220, 100), (130, 360, 700, 140)):
        art.box(CREAM, x, y, width, height)
        art.box(SAND, x - 8, y, width + 16, 9)
        for left in range(x + 15, x + width - 15, 30):
            art.box(NAVY, left, y + 28, 11, height - 50, 5)
    art.ground(TEAL, 500)
    art.shape(SAND, 410, 500, 550, 500, 680, 600, 280, 600)
    for x in (20, 110, 850, 940):
        art.oval(INK, x, 480, 75, 65)
    return art


@_scene
def podium() -> Canvas:
    art = Canvas(NAVY, INK)
    for x in range(0, 960, 80):
        art.box(BLUE + "44", x, 0, 36, 600)
    for stripe in range(13):
        art.box(CREAM if stripe % 2 else RED, 520, 80 + stripe * 17, 370, 17)
    art.box(BLUE, 520, 80, 150, 119)
    for star in range(0, 99, 2):
        art.oval(CREAM, 532 + star % 11 * 12.6, 90 + star // 11 * 12.4, 3)
    art.person(TEAL, 310, 560, 430)
    art.shape(BROWN, 180, 340, 440, 340, 400, 600, 220, 600)
    art.oval(GOLD, 310, 420, 42)
    art.line(INK, 6, 250, 340, 262, 270, 285, 245)
    art.crowd(INK, 520, 34)
    return art


@_scene
def tornado() -> Canvas:
    art = Canvas(TEAL, GOLD)
    art.waves(SAND, 470, 8, 160)
    for step in range(30):
        x = 560 + (step - 12) ** 2 * 0.4
        art.oval(SLATE if step % 4 == 0 else NAVY, x, 485 - step * 14, 14 + step**2 * 0.24, 18)
    for colour, level in ((NAVY, 50), (INK, -10)):
        for left in range(0, 1000, 110):
            art.oval(colour, left, level + art.random.uniform(-25, 25), 100, 75)
    art.house(RED, INK, 190, 510, 150)
    art.box(CREAM, 295, 360, 52, 150, 22)
    for _ in range(36):
        x, y = art.random.gauss(610, 85), art.random.uniform(350, 490)
        art.line(INK, 4, x, y, x + 12, y + art.random.uniform(-12, 12))
    art.waves(BROWN, 525, 12, 220)
    return art


@_scene
def towers() -> Canvas:
    art = Canvas(RED, GOLD)
    art.sun(CREAM, 480, 190, 80)
    for x in range(0, 960, 96):
        art.tower(PLUM, x, art.random.randrange(310, 440), 88)
    art.tower(NAVY, 210, 70, 184)
    art.tower(TEAL, 570, 140, 160)
    art.box(INK, 394, 300, 176, 26)
    art.person(INK, 464, 302, 80)
    art.person(INK, 496, 302, 80)
    return art


@_scene
def traders() -> Canvas:
    art = Canvas(TEAL, INK)
    art.box(INK, 70, 50, 820, 360, 16)
    for y in range(100, 400, 60):
        art.line(NAVY, 2, 100, y, 860, y)
    art.trace(GOLD, 120, 310, 720, 200)
    art.trace(RED, 120, 270, 720, -70)
    for x, coat in ((190, CREAM), (470, BLUE), (770, RED)):
        art.person(coat, x, 720, 350, waving=coat == BLUE)
    art.ground(NAVY, 560)
    return art


@_scene
def airliner() -> Canvas:
    art = Canvas(BLUE, PEACH)
    art.cloud(CREAM, 690, 110, 120)
    art.ground(SLATE, 440)
    for x in range(20, 960, 160):
        art.box(GOLD, x, 535, 90, 10)
    art.shape(RED, 110, 340, 70, 170, 130, 170, 260, 330)
    for x in (420, 760):
        art.line(INK, 8, x, 400, x, 445)
        art.oval(INK, x, 450, 17)
    art.shape(CREAM, 90, 315, 770, 315, 770, 405, 260, 405)
    art.oval(CREAM, 770, 360, 115, 45)
    art.shape(NAVY, 815, 332, 850, 332, 868, 350, 815, 350)
    for x in range(260, 780, 30):
        art.box(NAVY, x, 338, 13, 18, 6)
    art.shape(MIST, 420, 378, 590, 378, 370, 430, 310, 430)
    art.box(RED, 480, 395, 90, 42, 16)
    return art


@_scene
def lander() -> Canvas:
    art = Canvas(INK, PLUM)
    art.specks(CREAM, 130, 420, 2)
    art.sun(BLUE, 780, 130, 56)
    art.oval(GREEN, 765, 115, 26, 18)
    art.cloud(CREAM, 795, 148, 26)
    art.waves(SLATE, 400, 26, 120)
    art.waves(MIST, 470, 12, 190)
    for x, y, size in ((120, 550, 70), (700, 530, 90), (880, 575, 40)):
        art.oval(SLATE, x, y, size, size / 5)
    for side in (-1, 1):
        art.line(CREAM, 8, 380 + side * 70, 370, 380 + side * 130, 420, 380 + side * 155, 505)
        art.oval(NAVY, 380 + side * 155, 510, 28, 8)
        art.box(BLUE, 325 + side * 140, 265, 110, 56, 4)
    art.shape(INK, 360, 410, 400, 410, 420, 455, 340, 455)
    art.shape(GOLD, 320, 250, 440, 250, 475, 330, 455, 415, 305, 415, 285, 330)
    art.box(RED, 290, 325, 180, 14)
    art.line(CREAM, 5, 380, 250, 380, 200)
    art.oval(CREAM, 380, 195, 38, 11)
    return art


@_scene
def control() -> Canvas:
    art = Canvas(NAVY, BLUE)
    art.box(INK, 280, 40, 400, 270, 12)
    art.oval(MIST, 480, 175, 105)
    for x, y, size in ((440, 140, 24), (520, 200, 30), (455, 230, 12)):
        art.oval(SLATE, x, y, size)
    for x, rise in ((40, 70), (710, -40)):
        art.box(INK, x, 80, 210, 190, 12)
        art.trace(GOLD, x + 20, 190, 170, rise)
    for x, coat in ((130, RED), (300, CREAM), (660, GOLD), (830, GREEN)):
        art.person(coat, x, 620, 300, waving=coat != CREAM)
    art.ground(INK, 520)
    for x in range(60, 900, 180):
        art.box(MIST, x, 480, 120, 70, 8)
    return art


@_scene
def servers() -> Canvas:
    art = Canvas(INK, TEAL)
    for x in range(30, 940, 184):
        art.box(INK, x, 70, 164, 460, 10)
        for y in range(86, 500, 44):
            art.box(NAVY, x + 12, y, 140, 34, 4)
            art.oval(art.random.choice([GREEN, GREEN, RED]), x + 132, y + 17, 5)
    art.sun(RED, 600, 300, 135)
    art.box(CREAM, 555, 205, 90, 140, 45)
    art.box(RED, 572, 222, 56, 110, 28)
    art.box(CREAM, 530, 280, 140, 105, 12)
    art.line(RED, 16, 600, 318, 600, 348)
    return art


@_scene
def cinema() -> Canvas:
    art = Canvas(INK, PLUM)
    art.box(PEACH, 160, 60, 640, 330)
    art.oval(RED, 580, 260, 75)
    art.box(TEAL, 160, 280, 640, 110)
    art.shape(INK, 300, 300, 450, 300, 425, 325, 325, 325)
    art.shape(CREAM, 378, 160, 378, 292, 305, 292)
    art.shape(CREAM, 386, 190, 386, 292, 440, 292)
    for x in (0, 40, 80, 840, 880, 920):
        art.box(RED, x, -20, 36, 500, 18)
    art.crowd(NAVY, 440, 22)
    art.crowd(INK, 510, 34)
    return art


@_scene
def singer() -> Canvas:
    art = Canvas(INK, PLUM)
    art.ground(NAVY, 490)
    art.shape(GOLD + "55", 600, 0, 680, 0, 830, 520, 450, 520)
    art.oval(GOLD, 640, 520, 190, 32)
    art.person(RED, 640, 520, 350)
    art.shape(RED, 604, 340, 676, 340, 725, 522, 555, 522)
    art.line(CREAM, 5, 545, 525, 555, 260, 595, 228)
    art.oval(CREAM, 598, 226, 10)
    art.shape(INK, 70, 350, 120, 200, 350, 340, 400, 350, 400, 420, 70, 420)
    art.box(CREAM, 280, 366, 120, 14)
    for x in (95, 375):
        art.line(INK, 14, x, 420, x, 530)
    return art


@_scene
def basketball() -> Canvas:
    art = Canvas(INK, BLUE)
    for y, colour in ((250, NAVY), (310, PLUM), (370, NAVY)):
        art.crowd(colour, y, 16)
    for x in (120, 300, 480):
        art.sun(CREAM, x, 50, 16)
    art.ground(SAND, 440)
    art.oval(RED, 800, 530, 290, 52)
    art.line(INK, 16, 900, 520, 900, 170, 820, 140)
    art.box(CREAM, 740, 60, 130, 130, 8)
    for x in range(0, 71, 14):
        art.line(MIST, 2, 720 + x, 175, 737 + x / 2, 240)
    art.line(RED, 8, 715, 172, 795, 172)
    art.oval(BROWN, 330, 550, 60, 9)
    art.person(GOLD, 330, 490, 290, waving=True)
    art.person(CREAM, 530, 550, 270, waving=True)
    art.oval(RED, 470, 130, 28)
    art.line(INK, 2, 443, 130, 497, 130, 470, 130, 470, 103, 470, 157)
    return art


@_scene
def skier() -> Canvas:
    art = Canvas(BLUE, MIST)
    art.peak(NAVY, 760, 520, 400)
    art.peak(SLATE, 430, 480, 290)
    art.shape(CREAM, 0, 250, 960, 580, 960, 600, 0, 600)
    for x, y in ((130, 380), (790, 570)):
        art.line(INK, 4, x, y, x, y - 130, x + 56, y - 120, x + 56, y + 16)
        art.shape(RED, x, y - 130, x + 56, y - 120, x + 56, y - 70, x, y - 80)
    art.line(INK, 8, 320, 435, 570, 520, 595, 514)
    art.line(TEAL, 30, 440, 460, 485, 405, 410, 360)
    art.line(RED, 46, 415, 350, 500, 328)
    art.line(GOLD, 16, 500, 335, 510, 380, 555, 378)
    art.line(INK, 4, 555, 378, 340, 310)
    art.oval(GOLD, 542, 316, 26)
    art.box(INK, 544, 310, 27, 13, 5)
    art.specks(CREAM, 70, 500, 3)
    return art


@_scene
def gallery() -> Canvas:
    art = Canvas(TEAL, NAVY)
    art.ground(BROWN, 470)
    art.shape(CREAM + "33", 440, 0, 520, 0, 680, 470, 280, 470)
    for x, y, width, height in ((60, 170, 170, 150), (360, 110, 240, 270), (730, 170, 170, 150)):
        art.box(GOLD, x, y, width, height, 4)
        art.box(PEACH, x + 16, y + 16, width - 32, height - 32)
        art.oval(RED, x + width * 0.6, y + height * 0.4, width / 8)
        art.box(BLUE, x + 16, y + height * 0.6, width - 32, height * 0.4 - 16)
    art.line(RED, 7, 330, 440, 400, 468, 480, 476, 560, 468, 630, 440)
    for x in (330, 630):
        art.line(GOLD, 9, x, 430, x, 530)
    art.person(INK, 250, 570, 270)
    art.person(CREAM, 700, 570, 250)
    return art
