"""Every control of a mode, on one card."""

from collections.abc import Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import MUTED, PAPER, WELL, Point
from game.engine.input.controls import MOVES, Control
from game.engine.widgets.prompts import Row, caps

FIGHT: tuple[Row, ...] = (
    (MOVES, "Walk, jump, crouch"),
    (Control.FAST_PUNCH, "Fast punch"),
    (Control.STRONG_PUNCH, "Strong punch"),
    (Control.FAST_KICK, "Fast kick"),
    (Control.STRONG_KICK, "Strong kick"),
    (Control.FIREBALL, "Fireball"),
    (Control.BLOCK, "Block (or hold back)"),
    (Control.THROW, "Throw"),
    (Control.SPECIAL, "Special"),
    (Control.SUPER, "Super (full mana)"),
    (Control.OVERLAY, "See what it thinks"),
)
ASSAULT: tuple[Row, ...] = (
    (MOVES, "Move"),
    (Control.FIRE, "Fire"),
    (Control.DASH, "Dash"),
    (Control.SHOVE, "Shove"),
    (Control.SMOKE, "Smoke"),
    (Control.GADGET, "Gadget, if you carry one"),
    (Control.NEXT_TARGET, "Next target"),
    (Control.OVERLAY, "See what they think"),
)

CARD_WIDTH = 420
ROW_HEIGHT = 38
PADDING = 26


def draw_controls(
    canvas: pygame.Surface, context: Context, rows: Sequence[Row], center: Point, player: int = 0
) -> pygame.Rect:
    card = pygame.Rect(0, 0, CARD_WIDTH, len(rows) * ROW_HEIGHT + 76).move_to(center=center)
    shapes.panel(canvas, card)
    heading = f"PLAYER {player + 1}" if context.devices.versus else "CONTROLS"
    text.write(canvas, heading, (card.x + PADDING, card.y + 18), 20, MUTED, "SemiBold")
    for number, (controls, words) in enumerate(rows):
        row = pygame.Rect(card.x + 14, card.y + 56 + number * ROW_HEIGHT, card.width - 28, ROW_HEIGHT)
        if number % 2 == 0:
            shapes.box(canvas, row, WELL)
        text.write(canvas, words, (card.x + PADDING, row.centery - 1), 22, PAPER, anchor="midleft")
        right = card.right - PADDING
        for cap in reversed(caps(context, controls, player)):
            right = text.place(canvas, cap, (right, row.centery), "midright").left - 3
    return card
