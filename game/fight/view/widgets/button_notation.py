"""Buttons and motions, drawn as key caps and arrows."""

from collections.abc import Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import MUTED, PAPER, Point
from game.engine.input.controls import Control
from game.engine.widgets.prompts import caps
from game.fight.rules.commands import COMMANDS

Direction = tuple[int, int]  # as on the screen: (1, 1) is down and to the right
ARROW = ((-0.8, -0.2), (0.05, -0.2), (0.05, -0.62), (0.9, 0), (0.05, 0.62), (0.05, 0.2), (-0.8, 0.2))
CONTROLS = frozenset(Control)
WAYS: dict[str, tuple[Direction, ...]] = {"": (), "down": ((0, 1),), "forward": ((1, 0),), "back": ((-1, 0),)}


def move_notation(key: str) -> tuple[str | Direction, ...]:
    """What to press for a move, facing right."""
    command = COMMANDS[key]
    before = ("jump,",) if key.startswith("air") else ("hold",) if key == "charged_fireball" else ()
    return (*before, *("block", "+") * command.block, *WAYS[command.way], command.button)


def direction_arrow(way: Direction, size: int = 22) -> pygame.Surface:
    turn = complex(*way) / abs(complex(*way))
    points = [(complex(*point) * turn + 1 + 1j) * size / 2 for point in ARROW]
    return shapes.polygon(tuple((at.real, at.imag) for at in points), PAPER, (size, size))


def notation_images(
    context: Context, parts: Sequence[str | Direction], player: int = 0, size: int = 20
) -> list[pygame.Surface]:
    """A picture for each part: a key cap for a control's name, an arrow for a direction, or else text."""
    images = []
    for part in parts:
        if isinstance(part, tuple):
            images.append(direction_arrow(part))
        elif part in CONTROLS:
            images += caps(context, Control(part), player)
        else:
            images.append(text.render(f" {part} ", size, MUTED))
    return images


def draw_row(
    canvas: pygame.Surface, images: list[pygame.Surface], at: Point, anchor: text.Anchor = "midleft"
) -> None:
    x = pygame.Rect(0, 0, sum(image.width + 2 for image in images), 2).move_to(**{anchor: at}).left
    for image in images:
        x = text.place(canvas, image, (x, at[1]), "midleft").right + 2
