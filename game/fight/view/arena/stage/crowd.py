"""Draws the crowd, who fidget, and jump with their arms up when excited."""

import random

import numpy as np
from pygame import Surface

from game.engine.graphics import shapes
from game.engine.graphics.theme import WIDTH
from game.fight.view.arena.shape_parser import outline

from .layers import Crowd, Layer, hazed

KINDS = 12  # different people in a row
SKINS = ("#e8b088", "#c98858", "#8e5a3c", "#f0c4a0")
HAIRS = ("#2a1a26", "#4a2a20", "#1c1626", "#b8b0b0", "#7a4020")
FRAME = complex(44, 66)  # the picture of a person of size 1
SEAT = complex(FRAME.real / 2, FRAME.imag)  # where in it the person sits
JUMP_PX = 9.0
FIDGET_PX = 2.0
BEAT_FRAMES = 72  # everyone's movement repeats after this long
CHEER_FRAMES = 1500  # even in a calm crowd, everyone cheers once in this long

BODY = "path -12,0! -12,-16 -8,-23 0,-25 8,-23 12,-16 12,0!"
HEAD = "oval 0,-31 6,7"
HEADWEAR = (
    ("path -6.6,-30! -6,-37 0,-39.4 6,-37 6.6,-30! 2,-34.6 -3,-34",),
    ("rect -11,-36.5 22,2.4", "rect -6,-42 12,6"),
    ("path -8,-23! -7.4,-35 0,-39.4 7.4,-35 8,-23! 4.6,-26 3,-34.6 -4,-33 -4.6,-26",),
    ("path -6.6,-31! -5,-37.6 3,-38.6 10,-34! 0,-34",),
)
# For each pose (at rest, one arm up, both up): the sleeves, the hands, and a waved handkerchief.
ARMS = (
    ((), (), ()),
    (
        ("poly 6,-22 12,-17 17,-30 16,-43 12,-43 12,-31",),
        ("oval 14,-45 2.8,3",),
        ("poly 14,-47 8,-58 17,-62 21,-52",),
    ),
    (
        (
            "poly 6,-22 12,-17 17,-31 18,-46 14,-46 12,-32",
            "poly -6,-22 -12,-17 -17,-31 -18,-46 -14,-46 -12,-32",
        ),
        ("oval 16,-48 2.8,3", "oval -16,-48 2.8,3"),
        (),
    ),
)


class Spectators:
    def __init__(self, crowd: Crowd, layer: Layer) -> None:
        rng = random.Random(len(crowd.rows))
        self._pictures: list[Surface] = []
        seats = []
        for y, size, haze in crowd.rows:
            first = len(self._pictures)
            for _ in range(KINDS):
                self._pictures += _person(crowd, size, haze, rng)
            for left, right in crowd.spans:
                x, end = max(left, -layer.width / 2), min(right, layer.width / 2)
                while (x := x + crowd.spacing * size * rng.uniform(0.8, 1.3)) < end:
                    seat = layer.bent(complex(x, y + rng.uniform(0, 5))) - SEAT * size
                    seats.append((seat.real, seat.imag, size, first + len(ARMS) * rng.randrange(KINDS)))
        self._x, y, size, self._first_picture = np.array(seats).T
        phase, self._threshold = np.random.default_rng(0).random((2, len(seats)))
        beat = (np.arange(BEAT_FRAMES)[:, None] / BEAT_FRAMES + phase) * np.pi
        self._fidgeting = y - np.sin(beat) ** 2 * size * FIDGET_PX
        self._jumping = y - np.abs(np.sin(beat * (2 + (self._threshold > 0.4)))) * size * JUMP_PX
        self._cheering = self._first_picture + 1 + (phase > 0.4)
        self._cheer_phase = phase

    def draw(self, surface: Surface, origin: complex, frame: int, excitement: float) -> None:
        roused = (self._threshold < excitement) | (abs(self._cheer_phase - frame / CHEER_FRAMES % 1) < 0.03)
        y = np.where(roused, self._jumping[frame % BEAT_FRAMES], self._fidgeting[frame % BEAT_FRAMES])
        picture = np.where(roused, self._cheering, self._first_picture)
        x = self._x + origin.real
        seen = (x > -2 * FRAME.real) & (x < WIDTH)
        pictures, xs, ys = np.array((picture, x, y + origin.imag), int)[:, seen].tolist()
        surface.fblits(zip(map(self._pictures.__getitem__, pictures), zip(xs, ys, strict=True), strict=True))


def _person(crowd: Crowd, size: float, haze: float, rng: random.Random) -> list[Surface]:
    shirt, skin, hair = rng.choice(crowd.clothes), rng.choice(SKINS), rng.choice(HAIRS)
    headwear = rng.choice(HEADWEAR)

    def picture(sleeves: tuple[str, ...], hands: tuple[str, ...], cloth: tuple[str, ...]) -> Surface:
        paints = ((shirt, (BODY, *sleeves)), (skin, (HEAD, *hands)), (hair, headwear), ("#ffffff", cloth))
        parts = [
            (hazed(paint, crowd.haze, haze), [(point + SEAT) * size for point in outline(words, 2)])
            for paint, drawings in paints
            for words in drawings
        ]
        frame = round(FRAME.real * size), round(FRAME.imag * size)
        return shapes.packed(shapes.polygons(frame, parts, hazed(shirt, crowd.haze, haze), scale=2))

    return [picture(*arms) for arms in ARMS]
