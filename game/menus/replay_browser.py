"""The list of saved replays, of both modes."""

import time
from functools import partial
from pathlib import Path

import msgspec
import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, MUTED, PAPER, SLOT, TEAL
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.menu import Item
from game.engine.widgets.page import MENU_TOP, Page
from game.engine.widgets.prompts import Row, prompt_row
from game.menus import open_replay
from game.menus.progress import day
from game.saves.replay_folder import KEPT_UNMARKED, StoredReplay

CARD = pygame.Rect(740, MENU_TOP, 470, 400)
KEEP_BUTTON = pygame.Rect(CARD.x + 28, CARD.bottom - 72, 200, 46)
DELETE_BUTTON = KEEP_BUTTON.move_to(right=CARD.right - 28)


class ReplayBrowser(Page):
    def __init__(self, context: Context, back: Back) -> None:
        self._replays = context.saves.replays.newest_first()
        self._recorded = set(context.saves.replays.recorded())
        super().__init__(context, "Replays", self._items(back), back, "Newest first", 620, 26, 10)

    def _items(self, back: Back) -> list[Item]:
        items = [
            Item(each.header.title, partial(self._watch, each.path), self._hint(each), partial(_when, each))
            for each in self._replays
        ]
        return items or [Item("Nothing here yet", back, "Every finished match and mission is saved here.")]

    def _hint(self, replay: StoredReplay) -> str:
        if replay.path not in self._recorded:
            return "Copied in, renamed or from version 0.1, so it stays until you delete it."
        return (
            f"The game deletes its oldest recordings past {KEPT_UNMARKED} of a mode, but none that you keep."
        )

    def _watch(self, path: Path) -> Scene:
        return open_replay.watch_replay(self.context, self._again, path)

    def _again(self) -> Scene:
        self.context.audio.crowd(0)
        self.context.audio.music("menu")
        return self

    def shortcut(self, inputs: Input) -> Scene | None:
        def asked(control: Control, button: pygame.Rect) -> bool:
            return control in inputs.pressed or (
                inputs.mouse.clicked and button.collidepoint(inputs.mouse.at)
            )

        if self._replays and asked(Control.OPTION, KEEP_BUTTON):
            self._toggle_mark()
        elif self._replays and asked(Control.REMOVE, DELETE_BUTTON):
            title = self._replays[self.menu.index].header.title
            self.dialog = Confirm(self.context, "Delete this replay?", title, "Delete", self._delete)
        return None

    def _toggle_mark(self) -> None:
        path, header = self._replays[self.menu.index]
        self.context.saves.replays.mark(path, not header.marked)
        self._replays[self.menu.index] = StoredReplay(
            path, msgspec.structs.replace(header, marked=not header.marked)
        )
        self.menu.items = self._items(self.back)
        self.context.audio.play("toggle")

    def _delete(self) -> None:
        self.context.saves.replays.delete(self._replays.pop(self.menu.index).path)
        self.menu.items = self._items(self.back)

    def prompts(self) -> list[Row]:
        watch: list[Row] = [(Control.CONFIRM, "Watch")] if self._replays else []
        return [*watch, (Control.BACK, "Back")]

    def draw_side(self, canvas: pygame.Surface) -> None:
        if not self._replays:
            return
        path, header = self._replays[self.menu.index]
        shapes.panel(canvas, CARD)
        x, room = CARD.x + 28, CARD.width - 56
        text.write(canvas, header.mode.upper(), (x, CARD.y + 22), 20, GOLD, "SemiBold")
        if header.marked:
            text.write(canvas, "KEPT", (x + room, CARD.y + 22), 20, TEAL, "SemiBold", "topright")
        text.write(canvas, text.fit(header.title, room, 38, "Bold"), (x, CARD.y + 46), 38, PAPER, "Bold")
        text.paragraph(
            canvas, "\n".join(text.wrap(header.summary, room, 24)[:4]), (x, CARD.y + 104), room, 24
        )
        moment = f"{day(header.date)}, {time.strftime('%H:%M', time.localtime(header.date))}"
        text.write(canvas, moment, (x, CARD.bottom - 140), 20, MUTED)
        text.write(canvas, text.fit(path.name, room, 20), (x, CARD.bottom - 114), 20, MUTED)
        keep = "Stop keeping" if header.marked else "Keep"
        for button, row in (
            (KEEP_BUTTON, (Control.OPTION, keep)),
            (DELETE_BUTTON, (Control.REMOVE, "Delete")),
        ):
            shapes.box(canvas, button, SLOT, alpha=110)
            prompt_row(canvas, self.context, [row], button.center, "center")


def _when(replay: StoredReplay) -> str:
    return ("Kept · " if replay.header.marked else "") + day(replay.header.date)
