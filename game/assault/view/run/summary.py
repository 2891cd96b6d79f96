"""The screen at the end of a run, and at its win."""

from collections.abc import Sequence

import pygame

from game.assault.modes.run.plan import load_plan
from game.assault.modes.run.records import run_records
from game.assault.modes.run.state import Run, tier_of
from game.assault.view.menus import cards
from game.assault.view.menus.results import COUNT_FRAMES, INPUT_DELAY_FRAMES, PADDING
from game.assault.view.menus.sky_page import SkyPage, draw_sky
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out
from game.engine.graphics.theme import GOLD, MUTED, PAPER, TEAL
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import INSET, Item
from game.engine.widgets.page import MARGIN, SIDE

from . import pieces

COLUMNS, ROWS, ROW_HEIGHT = 3, 6, 42


class RunSummary(SkyPage):
    def __init__(
        self, context: Context, run: Run, news: list[str], items: Sequence[Item], back: Back
    ) -> None:
        title = f"Overrun on stage {run.stage}" if run.over else "The run is won"
        super().__init__(
            context, title, items, back, f"{tier_of(context.content, run).title}  ·  seed {run.seed}"
        )
        self._run, self._news, self._gear = run, news, pieces.gear_of(context.content, run)
        self._place = None if run.switched else run_records(context.profile).place(run)

    def step(self, inputs: Input) -> Scene:
        if self.age == COUNT_FRAMES and self._news:
            self.context.audio.play("unlock")
        return super().step(inputs if self.age >= INPUT_DELAY_FRAMES else Input())

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        setting = load_plan(self.art.content).act(self._run.stage - (not self._run.over)).setting
        draw_sky(self.art, canvas, setting, self.age)

    def draw_side(self, canvas: pygame.Surface) -> None:
        run, card = self._run, SIDE.inflate(-2 * PADDING, -PADDING)
        for number, line in enumerate(self._news):
            at = MARGIN + INSET, self.menu.bottom + 24 + 36 * number
            text.write(canvas, line.upper(), at, 28, TEAL, "BoldItalic", shadow=True)
        shapes.panel(canvas, SIDE)
        text.write(canvas, "SCORE", card.topleft, 18, MUTED, "SemiBold")
        if self._place:
            words = "YOUR BEST RUN" if self._place == 1 else f"NUMBER {self._place} IN THE TABLE"
            text.write(canvas, words, card.topright, 20, TEAL, "Bold", "topright")
        counted = round(run.score * ease_out(self.age / COUNT_FRAMES))
        text.write(canvas, f"{counted:,}", (card.left, card.top + 14), 72, GOLD, "ExtraBoldItalic")
        for place, (name, value) in enumerate(
            (("KILLS", str(run.kills)), ("TIME", cards.minutes(run.seconds)))
        ):
            x = card.right - place * 84
            text.write(canvas, name, (x, card.top + 34), 17, MUTED, "SemiBold", "topright")
            text.write(canvas, value, (x, card.top + 52), 36, PAPER, "Bold", "topright")
        pieces.draw_track(
            self.art, canvas, run, pygame.Rect(card.left + 8, card.top + 116, card.width - 22, 30)
        )
        width = card.width // COLUMNS
        for number, gear in enumerate(self._gear[: COLUMNS * ROWS]):
            row, column = divmod(number, COLUMNS)
            tile = pygame.Rect(card.left + column * width, card.top + 162 + row * ROW_HEIGHT, 38, 38)
            pieces.draw_tile(self.art, canvas, gear.icon, tile)
            title = text.fit(gear.title, width - 48, 20, "SemiBold")
            text.write(canvas, title, (tile.right + 8, tile.centery - 1), 20, PAPER, "SemiBold", "midleft")
