"""The page on which the player chooses between versions of a level, each with its picture."""

from collections.abc import Sequence

import pygame

from game.assault.rules.level import Level
from game.assault.view.board.level_preview import preview
from game.assault.view.menus.cards import PREVIEW
from game.assault.view.menus.sky_page import SkyPage
from game.engine.context import Context
from game.engine.scene import Back
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE


class VersionChooser(SkyPage):
    def __init__(
        self, context: Context, reason: str, choices: Sequence[tuple[Item, Level | None]], back: Back
    ) -> None:
        self._levels = [level for _, level in choices]
        super().__init__(context, "Which version?", [item for item, _ in choices], back, reason, 500, 30)

    @property
    def selected(self) -> Level | None:
        return self._levels[self.menu.index]

    def draw_side(self, canvas: pygame.Surface) -> None:
        if self.shown:
            canvas.blit(preview(self.art, self.shown, PREVIEW), SIDE)
