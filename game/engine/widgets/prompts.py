"""Button prompts: a picture of the key or pad button, and what it does."""

from collections.abc import Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.surface_cache import cached
from game.engine.graphics.theme import EDGE, HEIGHT, INK, PAPER, SLOT, Color, Point, mix
from game.engine.input.controls import MOVES, Control

Controls = Control | tuple[Control, ...]
Row = tuple[Controls, str]

BOTTOM_LEFT = (70, HEIGHT - 38)
WORD_SIZE = 20
GAP = 26  # px between prompts
ARROWS = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}
FACE_BUTTONS: dict[str, Color] = {
    "A": (120, 220, 130),
    "B": (255, 120, 110),
    "X": (120, 180, 255),
    "Y": (255, 215, 100),
}


@cached(megabytes=2)
def _cap(label: str, height: int, on_pad: bool) -> pygame.Surface:
    size = round(height * 0.62)
    if label in ARROWS:
        sign = shapes.arrow(ARROWS[label], height * 2 // 5, PAPER)
    else:
        sign = text.render(label, size, FACE_BUTTONS.get(label, PAPER) if on_pad else PAPER, "Bold")
    width = max(height, sign.width + 16)
    if on_pad:
        cap = shapes.rounded((width, height), SLOT, height // 2, outline=EDGE).copy()
    else:
        cap = shapes.rounded((width, height), mix(SLOT, INK, 0.5)).copy()
        cap.blit(shapes.rounded((width, height - 3), SLOT, outline=EDGE))
    text.place(cap, sign, (width / 2, height / 2 - (1 if on_pad else 2)))
    return cap


def caps(context: Context, controls: Controls, player: int = 0) -> list[pygame.Surface]:
    """The caps that stand for `controls` on the player's device."""
    on_pad = context.devices.using_pad(player)
    if on_pad and controls == MOVES:
        return [_cap("Stick", 30, on_pad)]
    several = controls if isinstance(controls, tuple) else (controls,)
    return [_cap(context.devices.label(control, player), 30, on_pad) for control in several]


def prompt(
    canvas: pygame.Surface,
    context: Context,
    controls: Controls,
    words: str,
    at: Point,
    player: int = 0,
    alpha: float = 1.0,
) -> pygame.Rect:
    """Draw the caps and then the words, from the middle of their left edge."""
    x, y = at
    for cap in caps(context, controls, player):
        x = text.place(canvas, cap, (x, y), "midleft", alpha).right + 3
    said = text.write(
        canvas, words, (x + 5, y - 1), WORD_SIZE, PAPER, "Medium", "midleft", alpha, shadow=True
    )
    return said.union((at[0], y - 15, 1, 30))


def prompt_row(
    canvas: pygame.Surface,
    context: Context,
    rows: Sequence[Row],
    at: Point = BOTTOM_LEFT,
    anchor: text.Anchor = "midleft",
    player: int = 0,
    alpha: float = 1.0,
) -> None:
    width = -GAP
    for controls, words in rows:
        width += sum(cap.width + 3 for cap in caps(context, controls, player))
        width += 5 + text.width(words, WORD_SIZE) + GAP
    whole = pygame.Rect(0, 0, width, 30).move_to(**{anchor: at})
    x = whole.left
    for controls, words in rows:
        x = prompt(canvas, context, controls, words, (x, whole.centery), player, alpha).right + GAP
