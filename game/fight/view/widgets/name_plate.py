"""A fighter's name, line and strengths, in a top corner. The strengths come from its frame data."""

from collections.abc import Callable

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.theme import MUTED, PAPER, SLOT, WIDTH
from game.fight.roster import roster
from game.fight.rules.frame_data import Kit

from .lettering import lettering
from .sides import COLORS, OUTER, across

NAME_SIZE = 72
ROOM = 440  # px
RATING_CELLS = 5
RATINGS: dict[str, Callable[[Kit], float]] = {
    "POWER": lambda kit: sum(move.damage for key, move in kit.moves.items() if key != "super"),
    "SPEED": lambda kit: kit.walk_speed,
    "REACH": lambda kit: sum(move.box.far for key, move in kit.moves.items() if key.startswith("stand")),
}


def draw_name_plate(
    art: Art, canvas: pygame.Surface, side: int, label: str, kit: Kit, entered: float
) -> None:
    x, anchor = across(side, 40), OUTER[side]
    text.write(canvas, label.upper(), (x, 30), 20, COLORS[side], "Bold", anchor)
    name = text.fit(kit.name.upper(), ROOM, NAME_SIZE, "BlackItalic")
    at = (across(side, 36 - 40 * (1 - entered)), 76)
    text.place(canvas, lettering(art, name, NAME_SIZE), at, anchor, entered)
    text.write(canvas, text.fit(kit.blurb, ROOM, 21), (x, 124), 21, PAPER, anchor=anchor, alpha=entered)
    for row, (name, measure) in enumerate(RATINGS.items()):
        lowest, *_, highest = sorted(map(measure, roster(art.content).values()))
        cells = 2 + round((RATING_CELLS - 2) * (measure(kit) - lowest) / ((highest - lowest) or 1))
        left = WIDTH - 40 - 3 * 118 + 14 if side else 40
        text.write(canvas, name, (left + row * 118, 142), 17, MUTED, "SemiBold")
        for cell in range(RATING_CELLS):
            color = COLORS[side] if cell < cells * entered else SLOT
            canvas.blit(shapes.slab((21, 10), color), (left + row * 118 + cell * 20, 166))
