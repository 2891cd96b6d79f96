"""A fighter's build, costume and colours, as `assets/looks` describes them."""

from typing import Literal

import pygame
from msgspec import Struct

from game.content import Content
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import Color
from game.fight.roster import ALL_ROUNDER

Face = Literal["calm", "shout", "hurt", "out", "grin"]
Hand = Literal["fist", "open", "claw", "peace"]

# What a paint is multiplied by, and then what is added, for each of its tones. Shadows lean to violet.
TONES = {
    "": ((1.0, 1.0, 1.0), (0, 0, 0)),
    "light": ((1.0, 1.0, 0.98), (40, 38, 30)),
    "shade": ((0.66, 0.58, 0.68), (2, 0, 10)),
    "deep": ((0.44, 0.35, 0.47), (2, 0, 10)),
    "ink": ((0.16, 0.1, 0.16), (10, 6, 18)),
}


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    """Lengths in pixels. `head`, `hand` and `foot` scale shapes that are drawn at a common size."""

    thigh: float
    shin: float
    upper: float
    fore: float
    waist: float
    shoulder: float
    neck: float
    shoulders: float
    hips: float
    chest: float
    head: float = 1.0
    hand: float = 1.0
    foot: float = 1.0


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Shapes in one paint that share one outline, or the name of a kit of such parts."""

    paint: str = ""
    shapes: tuple[str, ...] = ()
    style: Literal["flat", "inked", "solid", "glossy"] = "flat"
    when: tuple[Face | Hand, ...] = ()
    kit: str = ""


class Ribbon(Struct, frozen=True, forbid_unknown_fields=True):
    """Cloth or hair that trails from a point on a bone."""

    on: str
    at: tuple[float, float]
    paint: str
    length: float
    widths: tuple[float, ...]
    angle: float
    stiffness: float = 0.3
    flutter: float = 1.0
    lining: str = ""  # the paint of its inner side, if that is not just the shade of the outer


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    build: Build
    palettes: tuple[dict[str, str], ...]
    shot: Literal["sun", "bolt", "quake", "needle"]
    arm: tuple[Part, ...]
    leg: tuple[Part, ...]
    torso: tuple[Part, ...]
    head: tuple[Part, ...]
    ribbons: tuple[Ribbon, ...] = ()

    def colour(self, paint: str, palette: int) -> Color:
        """The colour of `paint`, such as "skin" or "skin.shade"."""
        name, _, tone = paint.partition(".")
        base = rgb((self.palettes[0] | self.palettes[palette])[name])
        times, plus = TONES[tone]
        red, green, blue = (min(255, round(base[i] * times[i] + plus[i])) for i in range(3))
        return red, green, blue


def rgb(paint: str) -> Color:
    colour = pygame.Color(paint)
    return colour.r, colour.g, colour.b


def art_file(content: Content, folder: str, fighter: str) -> str:
    """The name of the fighter's file in `folder`. One who has none borrows the all-rounder's."""
    own = f"{folder}/{fighter}.toml"
    return own if content.find(own) else f"{folder}/{ALL_ROUNDER}.toml"


@baked
def load_look(art: Art, fighter: str) -> Look:
    return art.content.load(art_file(art.content, "looks", fighter), Look)


def unpack_kits(content: Content, parts: tuple[Part, ...]) -> list[Part]:
    kits = content.merged("looks/kits.toml", tuple[Part, ...])
    return [piece for part in parts for piece in (kits[part.kit] if part.kit else (part,))]


def accent(art: Art, fighter: str, palette: int = 0) -> Color:
    """The fighter's signature colour."""
    return load_look(art, fighter).colour("accent", palette)
