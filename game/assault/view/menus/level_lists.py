"""Boards outside the campaign: the paper's, and the player's own."""

from functools import lru_cache, partial
from itertools import count
from pathlib import Path

import pygame

from game.assault.editor.screen import Editor
from game.assault.modes.campaign import campaigns
from game.assault.rules.level import Level, level_names, load_level, printable
from game.assault.view import mission_flow
from game.content import Content
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, MUTED
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Loading, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE
from game.engine.widgets.prompts import Row
from game.errors import BadInput

from . import cards
from .sky_page import SkyPage

PAPER_TITLE = "Puustinen and Pasanen, Game Theoretic Methods for Action Games"


class PaperPage(SkyPage):
    def __init__(self, context: Context, back: Back) -> None:
        content = context.content
        listed = campaigns(content)[0].missions
        names = [name for name in level_names(content) if content.is_shipped(f"levels/{name}.txt")]
        self.levels: list[Level] = [load_level(content, name) for name in names if name not in listed]
        flow = partial(mission_flow.MissionFlow, context, back=lambda: self, rank=1)
        hint = "Here the squad plays at full teamwork, as in the paper. Stand still, and watch it gather."
        items = [Item(level.name, flow(level).brief, hint) for level in self.levels]
        super().__init__(context, "The paper's boards", items, back, PAPER_TITLE)

    def draw_side(self, canvas: pygame.Surface) -> None:
        level = self.shown or self.levels[self.menu.index]
        cards.draw_medals(
            self.art, canvas, level, (False, False), cards.draw_board_card(self.art, canvas, level).midleft
        )


def _levels_folder(context: Context) -> Path:
    if context.saves.levels_folder is None:
        raise BadInput("There is no saves folder to keep levels in.")
    return context.saves.levels_folder


def new_level(context: Context, back: Back) -> Scene:
    paths = (_levels_folder(context) / f"level-{number}.txt" for number in count(1))
    return Loading(Editor, context, next(path for path in paths if not path.exists()), back)


def _level_or_fault(content: Content, path: Path) -> Level | str:
    try:
        return load_level(content, path)
    except BadInput as fault:
        return str(fault).removeprefix(f"{printable(path)}: ")


class OwnPage(SkyPage):
    """A file is read only when it is selected, so that any number of them open at once."""

    def __init__(self, context: Context, back: Back) -> None:
        folder = context.saves.levels_folder
        self._paths = sorted(folder.glob("*.[tT][xX][tT]")) if folder else []
        self._read = lru_cache(1)(partial(_level_or_fault, context.content))
        items = [Item(printable(path.stem), self._play) for path in self._paths]
        hint = f"Level files put in {printable(folder)} appear here." if folder else ""
        items.append(Item("New level", lambda: new_level(context, self._again), text.fit(hint, 1100, 22)))
        super().__init__(context, "Your levels", items, back, "Assault")

    @property
    def _path(self) -> Path | None:
        return self._paths[self.menu.index] if self.menu.index < len(self._paths) else None

    def _again(self) -> Scene:
        page = OwnPage(self.context, self.back)
        page.menu.index = self.menu.index
        return page

    def _play(self) -> Scene:
        assert self._path
        level = load_level(self.context.content, self._path)
        return mission_flow.MissionFlow(self.context, level, self._again).brief()

    def shortcut(self, inputs: Input) -> Scene | None:
        mouse = inputs.mouse
        wanted = Control.OPTION in inputs.pressed or (mouse.clicked and SIDE.collidepoint(mouse.at))
        return Loading(Editor, self.context, self._path, self._again) if wanted and self._path else None

    def prompts(self) -> list[Row]:
        rows: list[Row] = [(Control.CONFIRM, "Play"), (Control.OPTION, "Edit"), (Control.BACK, "Back")]
        return rows if self._path else super().prompts()

    @property
    def selected(self) -> Level | None:
        level = self._read(self._path) if self._path else None
        return level if isinstance(level, Level) else None

    def draw_side(self, canvas: pygame.Surface) -> None:
        if level := self.shown:
            below = cards.draw_board_card(self.art, canvas, level)
            words = text.fit(f"{level.name}  ·  {level.width}×{level.height}", below.width - 150, 21)
            text.write(canvas, words, below.midleft, 21, MUTED, anchor="midleft")
            text.write(canvas, "Click to edit", below.midright, 19, MUTED, anchor="midright")
        elif self._path and isinstance(fault := self._read(self._path), str):
            shapes.panel(canvas, SIDE.move_to(height=220))
            text.write(canvas, "Cannot be played", (SIDE.left + 28, SIDE.top + 20), 32, EMBER, "Bold")
            text.paragraph(canvas, fault, (SIDE.left + 28, SIDE.top + 70), SIDE.width - 56, 22)
