"""The pause menu that both modes lay over live play."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, HEIGHT, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Quit, Scene
from game.engine.widgets.controls_card import draw_controls
from game.engine.widgets.menu import INSET, Item, Menu
from game.engine.widgets.page import HINT_TOP, MARGIN, MENU_TOP, SIDE, draw_heading
from game.engine.widgets.prompts import Row, prompt_row


class Pause:
    def __init__(
        self,
        context: Context,
        controls: Sequence[Row],
        items: Sequence[Item],
        inspect: str | None = None,
        overlay: bool = True,
    ) -> None:
        """`inspect` names what one step of the frozen game is, such as "frame" or "turn".

        Inspecting turns the difficulty overlay on, if the screen has an `overlay`.
        """
        self._context, self._controls, self._unit = context, controls, inspect
        self._has_overlay = overlay
        own = [Item("Resume", self.hide)]
        if inspect:
            own.append(
                Item("Inspect", self._inspect, f"Freeze the game and step through it {inspect} by {inspect}.")
            )
        if context.devices.versus and context.devices.pads.connected:
            own.append(Item("Swap pads", context.devices.pads.swap, "Give each pad to the other player."))
        if context.settings_screen:
            own.append(Item("Settings", partial(self.open_page, context.settings_screen)))
        self.menu = Menu(context, [*own, *items], (MARGIN, MENU_TOP))
        self.open = self.halted = self.inspecting = self.advance = False
        self._page: Scene | None = None

    @property
    def resting(self) -> bool:
        """Whether the picture stands still. A page's backdrop does not."""
        return self.open and not self._page

    def show(self) -> None:
        if not self.open:
            self.open = self.halted = True
            self.menu = Menu(self._context, self.menu.items, (MARGIN, MENU_TOP))

    def hide(self) -> None:
        self.open = self.inspecting = False
        self._context.devices.settle()

    def _inspect(self) -> None:
        self.inspecting = True
        if self._has_overlay and not self._context.settings.overlay:
            self._context.toggle_overlay()

    def open_page(self, make: Callable[[Context, Back], Scene]) -> None:
        """Show a screen inside the pause, until it goes back. Leaving the scene would end the match."""
        self._page = make(self._context, Quit)

    def step(self, inputs: Input) -> Scene | None:
        self.halted, self.advance = self.open, False
        leaving = bool({Control.PAUSE, Control.BACK} & inputs.pressed)
        if not self.open:
            if Control.PAUSE in inputs.pressed:
                self._context.audio.play("pause")
                self.show()
        elif self._page:
            following = self._page.step(inputs)
            self._page = None if isinstance(following, Quit) else following
        elif self.inspecting:
            self.advance = Control.NEXT in inputs.repeated or Control.CONFIRM in inputs.repeated
            self.inspecting = not leaving
        elif leaving:
            self._context.audio.play("back")
            self.hide()
        else:
            return self.menu.step(inputs)
        return None

    def draw(self, canvas: pygame.Surface) -> None:
        if self._page:
            self._page.draw(canvas)
        elif self.inspecting:
            strip = pygame.Rect(0, 0, 360, 46).move_to(midbottom=(WIDTH // 2, HEIGHT - 10))
            shapes.panel(canvas, strip)
            rows: list[Row] = [(Control.NEXT, f"Next {self._unit}"), (Control.BACK, "Back")]
            prompt_row(canvas, self._context, rows, strip.center, "center")
        elif self.open:
            self._draw_menu(canvas)

    def _draw_menu(self, canvas: pygame.Surface) -> None:
        context = self._context
        shapes.dim(canvas, 0.84)
        draw_heading(canvas, "Paused")
        self.menu.draw(canvas)
        text.paragraph(canvas, self.menu.current.hint, (MARGIN + INSET, HINT_TOP), 560, 22, GOLD)
        draw_controls(
            canvas, context, self._controls, (SIDE.centerx + 40, HEIGHT // 2), context.devices.last_player
        )
        prompt_row(canvas, context, [(Control.CONFIRM, "Choose"), (Control.BACK, "Resume")])
