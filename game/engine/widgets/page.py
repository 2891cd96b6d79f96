"""A whole menu screen: a heading, a menu, a hint and prompts."""

from collections.abc import Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, MUTED, PAPER
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Dialog
from game.engine.widgets.menu import INSET, Item, Menu
from game.engine.widgets.prompts import Row, prompt_row

MARGIN = 70  # px
MENU_TOP = 168
SIDE = pygame.Rect(620, MENU_TOP, 590, 440)
BACK_BUTTON = pygame.Rect(MARGIN - 46, 74, 40, 56)
HINT_TOP = 612


def draw_heading(canvas: pygame.Surface, title: str, kicker: str = "") -> None:
    text.write(canvas, text.fit(kicker.upper(), 900, 22, "SemiBold"), (MARGIN + 4, 42), 22, GOLD, "SemiBold")
    title = text.fit(title.upper(), 1100, 68, "BoldItalic")
    text.write(canvas, title, (MARGIN, 58), 68, PAPER, "BoldItalic", shadow=True)


class Page(Scene):
    """Set `dialog` to ask a question over the page, and override `draw_side` to fill `SIDE`."""

    def __init__(
        self,
        context: Context,
        title: str,
        items: Sequence[Item],
        back: Back,
        kicker: str = "",
        width: int = 440,
        size: int = 34,
        rows: int = 8,
    ) -> None:
        self.context, self.title, self.kicker, self.back = context, title, kicker, back
        self.menu = Menu(context, items, (MARGIN, MENU_TOP), width, size, rows)
        self.dialog: Dialog | None = None

    @property
    def asking(self) -> bool:
        return self.dialog is not None and self.dialog.open

    @property
    def typing(self) -> bool:
        return self.dialog is not None and self.dialog.typing

    def step(self, inputs: Input) -> Scene:
        self.context.backdrop.step()
        if self.dialog and self.dialog.open:
            return self.dialog.step(inputs) or self
        if inputs.cancelled or (inputs.mouse.clicked and BACK_BUTTON.collidepoint(inputs.mouse.at)):
            self.context.audio.play("back")
            return self.back()
        return self.menu.step(inputs) or self.shortcut(inputs) or self

    def shortcut(self, inputs: Input) -> Scene | None:
        """Override to act on controls that the menu does not use."""
        return None

    def prompts(self) -> list[Row]:
        item = self.menu.current
        rows: list[Row] = [(Control.CONFIRM, "Choose")] if item.choose else []
        if item.change:
            rows.append(((Control.LEFT, Control.RIGHT), "Change"))
        return [*rows, (Control.BACK, "Back")]

    def draw(self, canvas: pygame.Surface) -> None:
        self.draw_backdrop(canvas)
        draw_heading(canvas, self.title, self.kicker)
        text.place(canvas, shapes.arrow((-1, 0), 18, MUTED), BACK_BUTTON.center)
        self.menu.draw(canvas)
        self.draw_side(canvas)
        text.paragraph(canvas, self.menu.current.hint, (MARGIN + INSET, HINT_TOP), 1100, 22, GOLD)
        if self.dialog and self.dialog.open:
            self.dialog.draw(canvas)
        else:
            prompt_row(canvas, self.context, self.prompts())

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        self.context.backdrop.draw(canvas)

    def draw_side(self, canvas: pygame.Surface) -> None:
        """Override to show more about the selected item."""
