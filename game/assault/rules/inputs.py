"""All that enters a frame from outside: the player's buttons and the squad's orders."""

from collections.abc import Mapping
from enum import IntFlag
from typing import NamedTuple

from .grid import Tile


class Button(IntFlag):
    NONE = 0
    LEFT = 1
    RIGHT = 2
    UP = 4
    DOWN = 8
    FIRE = 16
    DASH = 32
    SHOVE = 64
    SMOKE = 128
    NEXT_TARGET = 256
    GADGET = 512


STEPS: dict[Button, Tile] = {
    Button.LEFT: (-1, 0),
    Button.RIGHT: (1, 0),
    Button.UP: (0, -1),
    Button.DOWN: (0, 1),
}


class Controls(NamedTuple):
    """The buttons held this frame, and the enemy that the mouse or stick points at (0 for none)."""

    buttons: Button = Button.NONE
    aim: int = 0


Orders = Mapping[int, Tile]
"""The direction in which each enemy, by id, will step at the end of the turn. The rest wait."""


class Strike(NamedTuple):
    """An order to begin an attack on this frame."""

    enemy: int
    aim: Tile
    crossfire: bool = True  # if a squadmate is placed for it


Strikes = tuple[Strike, ...] | None
"""None leaves attacks to reflex: each enemy strikes at the player's tile as soon as it can."""
