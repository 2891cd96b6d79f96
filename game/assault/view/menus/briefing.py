"""The screen before a mission: the board, the objective and the enemy classes."""

from itertools import chain

import pygame

from game.assault.rules.level import Level
from game.assault.view.board import icons, unit_sprites
from game.assault.view.board.flames import flame
from game.assault.view.board.level_preview import THREE_QUARTERS
from game.assault.view.board.unit_animation import BREATH_FRAMES, draw_figure
from game.assault.view.board.unit_sprites import UnitPose
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import ease_out
from game.engine.graphics.theme import EMBER, GOLD, MUTED, PAPER, TEAL, VIOLET, WELL, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets import controls_card
from game.engine.widgets.page import MARGIN, MENU_TOP, draw_heading
from game.engine.widgets.prompts import prompt_row

from . import cards
from .sky_page import draw_sky

COLUMN = 510  # px
ROW_HEIGHT, ROSTER_BOTTOM = 104, 604
LEGEND_ROW, LEGEND_TILE = 39, 32
LEGEND = (
    "Light is sight: what you can see can see you.",
    "An arrow is an enemy's next step.",
    "Red stripes are about to be hit. Step off them.",
    "Shots leave flames. Do not step in.",
    "A violet trail is a charge, about a second away.",
)


class Briefing(Scene):
    def __init__(
        self, context: Context, level: Level, kicker: str, medals: tuple[bool, bool], begin: Back, back: Back
    ) -> None:
        self._art = context.art("assault")
        self._context, self._level, self._kicker, self._medals = context, level, kicker, medals
        self._begin, self._back = begin, back
        self._classes = list(dict.fromkeys(chain((spawn.kind for spawn in level.enemies), *level.waves)))
        self._age = 0

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        if inputs.cancelled:
            self._context.audio.play("back")
            return self._back()
        if Control.CONFIRM in inputs.pressed or inputs.mouse.clicked:
            self._context.audio.play("confirm")
            return self._begin()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        level = self._level
        draw_sky(self._art, canvas, level.setting, self._age)
        draw_heading(canvas, level.name, self._kicker)
        below = cards.draw_board_card(self._art, canvas, level)
        cards.draw_medals(self._art, canvas, level, self._medals, below.midleft)
        y = text.paragraph(canvas, level.brief, (MARGIN + 4, MENU_TOP - 14), COLUMN, 22) + 12
        height = min(ROW_HEIGHT, (ROSTER_BOTTOM - y) // max(1, len(self._classes)))
        for number, kind in enumerate(self._classes):
            slid = 60 * (1 - ease_out((self._age - 3 * number) / 14))
            self._draw_enemy(
                canvas, kind, pygame.Rect(MARGIN - slid, y + number * height, COLUMN + 10, height - 6)
            )
        top = y + len(self._classes) * height + 4
        if top + len(LEGEND) * LEGEND_ROW <= ROSTER_BOTTOM:
            _draw_legend(self._art, canvas, top)
        prompt_row(canvas, self._context, controls_card.ASSAULT, (WIDTH // 2, 632), "center")
        prompt_row(canvas, self._context, [(Control.CONFIRM, "Begin"), (Control.BACK, "Back")])

    def _draw_enemy(self, canvas: pygame.Surface, kind: str, row: pygame.Rect) -> None:
        name, size = unit_sprites.figure_for(self._art, kind), round(row.height * 0.6)
        model = unit_sprites.figure(self._art, name)
        shapes.box(canvas, row, WELL, 10, 225)
        feet = row.left + 56, row.bottom - row.height * 0.14
        text.place(canvas, icons.ground_shadow(self._art, size, None), feet)
        pose = UnitPose.BREATHE if self._age // BREATH_FRAMES % 2 else UnitPose.STAND
        draw_figure(self._art, canvas, name, pose, THREE_QUARTERS, feet, size)
        x, y = row.left + 116, row.centery
        title = text.write(canvas, kind.upper(), (x, y + 1), 26, GOLD, "BoldItalic", "bottomleft")
        text.write(canvas, model.habit, (title.right + 10, y - 1), 19, PAPER, anchor="bottomleft")
        label = text.write(canvas, "ANSWER", (x, y + 5), 16, MUTED, "SemiBold")
        text.write(canvas, model.answer, (label.right + 10, y + 2), 19, TEAL)


def _draw_legend(art: Art, canvas: pygame.Surface, top: int) -> None:
    """How to read the board, where the list of enemies leaves room for it."""
    shapes.box(canvas, (MARGIN, top, COLUMN + 10, len(LEGEND) * LEGEND_ROW), WELL, 10, 225)
    images = (
        icons.eye(art, LEGEND_TILE),
        icons.chevron(art, (1, 0), LEGEND_TILE * 3 // 4, EMBER),
        icons.danger(art, LEGEND_TILE, icons.DANGER_STAGES // 3, crossfire=False),
        flame(art, LEGEND_TILE),
        icons.chevron(art, (1, 0), LEGEND_TILE // 2, VIOLET),
    )
    for number, (image, words) in enumerate(zip(images, LEGEND, strict=True)):
        x, y = MARGIN + 56, top + (number + 0.5) * LEGEND_ROW
        if image is images[-1]:
            canvas.fill(VIOLET, (x - 22, y - 1, 44, 3))
        text.place(canvas, image, (x, y))
        text.write(canvas, words, (MARGIN + 116, y - 1), 20, anchor="midleft")
