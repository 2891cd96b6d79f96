"""Endless: a seed to play or pass on, and the high scores."""

import re

import pygame

from game.assault.modes.endless import HIGH_SCORES, SEEDS, high_scores
from game.assault.view import mission_flow
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import FAINT, GOLD, MUTED, PAPER, WELL
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import TextEntry
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE
from game.errors import BadInput

from .sky_page import SkyPage

COLUMNS = {"SCORE": 210, "STAGE": 320, "KILLS": 420, "SEED": 556}  # right edges, px
ROW_HEIGHT = 36


class EndlessPage(SkyPage):
    def __init__(self, context: Context, back: Back) -> None:
        self.seed = mission_flow.fresh_seed()
        self.scores = high_scores(context.profile)
        items = [
            Item("Start", self._start, "Stage after stage on one life. The squads grow until you fall."),
            Item(
                "Seed", self._ask_seed, "The same seed gives anyone the same boards.", lambda: str(self.seed)
            ),
            Item("New seed", self._shuffle),
        ]
        super().__init__(context, "Endless", items, back, "Assault")

    def _start(self) -> Scene:
        return mission_flow.EndlessFlow(
            self.context, self.seed, lambda: EndlessPage(self.context, self.back)
        ).play()

    def _shuffle(self) -> None:
        self.seed = mission_flow.fresh_seed()

    def _ask_seed(self) -> None:
        self.dialog = TextEntry(self.context, "Seed", "", self._take_seed)

    def _take_seed(self, words: str) -> None:
        if not re.fullmatch("[0-9]+", words := words.strip()) or int(words) >= SEEDS:
            raise BadInput(f"A seed is a whole number from 0 to {SEEDS - 1}.")
        self.seed = int(words)

    def draw_side(self, canvas: pygame.Surface) -> None:
        shapes.panel(canvas, SIDE)
        for name, right in COLUMNS.items():
            text.write(canvas, name, (SIDE.left + right, SIDE.top + 22), 18, MUTED, "SemiBold", "topright")
        for place in range(HIGH_SCORES):
            row = pygame.Rect(SIDE.left + 14, SIDE.top + 58 + place * ROW_HEIGHT, SIDE.width - 28, ROW_HEIGHT)
            if place % 2 == 0:
                shapes.box(canvas, row, WELL)
            text.write(
                canvas, str(place + 1), (row.left + 40, row.centery), 22, MUTED, "BoldItalic", "midright"
            )
            values, color = ["–"] * len(COLUMNS), FAINT
            if place < len(self.scores):
                best, color = self.scores[place], PAPER if place else GOLD
                values = [f"{best.score:,}", str(best.stage), str(best.kills), str(best.seed)]
            for value, right in zip(values, COLUMNS.values(), strict=True):
                text.write(
                    canvas, value, (SIDE.left + right, row.centery - 1), 24, color, "SemiBold", "midright"
                )
