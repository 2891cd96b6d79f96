"""The side panel's commands as a menu, for keys and pads."""

from collections.abc import Sequence

import pygame

from game.assault.rules.level import Level
from game.assault.view.board.level_preview import preview
from game.assault.view.menus.sky_page import SkyPage
from game.engine.context import Context
from game.engine.scene import Back
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE

from ..view.menus.cards import PREVIEW
from .toolbar import Command


class EditorMenu(SkyPage):
    def __init__(
        self, context: Context, level: Level, file_name: str, commands: Sequence[Command], back: Back
    ) -> None:
        self._level = level
        items = [Item("Resume", back), *(_item(command, back) for command in commands)]
        super().__init__(context, "Editor", items, back, file_name, size=30, rows=len(items))

    @property
    def selected(self) -> Level:
        return self._level

    def draw_side(self, canvas: pygame.Surface) -> None:
        canvas.blit(preview(self.art, self._level, PREVIEW), SIDE)


def _item(command: Command, back: Back) -> Item:
    state = "" if command.lit is None else "On" if command.lit else "Off"
    return Item(
        command.label, lambda: command.run() or back(), command.hint, lambda: state, enabled=command.enabled
    )
