"""The screens on which keys and pad buttons are chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, GOLD, MUTED
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import PADDING, ROOM, Confirm, Dialog
from game.engine.widgets.menu import Item
from game.engine.widgets.overlay import meter
from game.engine.widgets.page import Page
from game.frame_rate import STEPS_PER_SECOND
from game.menus.setting_items import percentage, switch
from game.saves import controls

WAIT_FRAMES = 6 * STEPS_PER_SECOND  # so that asking for a device which is not there is no trap
ACTION_BUTTONS = tuple(name for name in controls.PAD_BUTTONS if name not in controls.MOVEMENT)
SUMMARY = pygame.Rect(790, 168, 420, 0)
SUMMARY_ROW = 29  # px


@dataclass(frozen=True)
class Layout:
    """One player's controls for one mode, on one kind of device."""

    title: str
    player: int
    device: controls.Device
    actions: tuple[str, ...]

    @property
    def controls(self) -> tuple[str, ...]:
        """A pad always moves by its stick and d-pad."""
        return controls.MOVEMENT + self.actions if self.device == "keys" else self.actions

    def label(self, context: Context, control: str) -> str:
        name = context.settings.players[self.player].on(self.device)[control]
        return (
            context.devices.keyboard.label(name)
            if self.device == "keys"
            else context.devices.button_label(name)
        )


LAYOUTS = (
    Layout("Fight keys", 0, "keys", controls.FIGHT),
    Layout("Fight pad", 0, "pad", controls.FIGHT),
    Layout("Assault keys", 0, "keys", controls.ASSAULT),
    Layout("Assault pad", 0, "pad", controls.ASSAULT),
    Layout("Player 2 keys", 1, "keys", controls.FIGHT),
    Layout("Player 2 pad", 1, "pad", controls.FIGHT),
)


def _words(control: str) -> str:
    return control.replace("_", " ").capitalize()


class ControlsScreen(Page):
    def __init__(self, context: Context, back: Back) -> None:
        items = [
            *(Item(layout.title, partial(LayoutScreen, context, layout, lambda: self)) for layout in LAYOUTS),
            switch(context, "Rumble", "rumble", "The pad shakes when you hit or are hit."),
            percentage(
                context,
                "Dead zone",
                "dead_zone",
                "Raise this if a stick moves you by itself.",
                range(10, 81, 5),
            ),
            Item(
                "Restore defaults", self._ask_to_restore, "Puts back every key and button, for both players."
            ),
        ]
        super().__init__(context, "Controls", items, back, "Settings", width=620, size=30, rows=9)

    def _ask_to_restore(self) -> None:
        detail = "Every key and button that you have chosen goes back to how it was."
        self.dialog = Confirm(self.context, "Restore the default controls?", detail, "Restore", self._restore)

    def _restore(self) -> None:
        self.context.settings.players = controls.default_bindings()
        self.context.saves.save_settings()
        self.context.toast("The default controls are back.")

    def draw_side(self, canvas: pygame.Surface) -> None:
        if self.menu.index >= len(LAYOUTS):
            return
        layout = LAYOUTS[self.menu.index]
        shapes.panel(canvas, SUMMARY.move_to(height=SUMMARY_ROW * len(layout.controls) + 36))
        for number, control in enumerate(layout.controls):
            y = SUMMARY.y + 18 + number * SUMMARY_ROW
            text.write(canvas, _words(control), (SUMMARY.x + 28, y), 22)
            label = layout.label(self.context, control)
            text.write(canvas, label, (SUMMARY.right - 28, y), 22, GOLD, "SemiBold", "topright")


class LayoutScreen(Page):
    def __init__(self, context: Context, layout: Layout, back: Back) -> None:
        self._layout = layout
        hint = "If the new one is in use, the two swap."
        items = [
            Item(_words(control), partial(self._ask, control), hint, partial(layout.label, context, control))
            for control in layout.controls
        ]
        size, rows = (21, 13) if len(items) > 9 else (30, 9)
        super().__init__(context, layout.title, items, back, "Controls", 620, size, rows)

    def _ask(self, control: str) -> None:
        self.dialog = Capture(self.context, self._layout.device, control, partial(self._bind, control))

    def _bind(self, control: str, name: str) -> None:
        controls.rebind(
            self.context.settings.players, self._layout.player, self._layout.device, control, name
        )
        self.context.saves.save_settings()


class Capture(Dialog):
    """Waits for the key or button that a control should have."""

    def __init__(
        self, context: Context, device: controls.Device, control: str, bind: Callable[[str], None]
    ) -> None:
        thing = "key" if device == "keys" else "pad button"
        super().__init__(context, f"Press a {thing} for {_words(control).lower()}", 170)
        self._device, self._bind = device, bind
        self._left = WAIT_FRAMES
        self._refused = False

    def step(self, inputs: Input) -> Scene | None:
        self._left -= 1
        pressed, allowed = (
            (inputs.keys, controls.KEYS) if self._device == "keys" else (inputs.buttons, ACTION_BUTTONS)
        )
        if pressed and pressed[0] in allowed:
            self._bind(pressed[0])
            self._context.audio.play("confirm")
            self._context.devices.settle()
            self.open = False
        elif {Control.PAUSE, Control.BACK} & inputs.pressed or inputs.mouse.pressed or self._left == 0:
            self._cancel()
        elif pressed:
            self._refused = True
            self._context.audio.play("refuse")
        return None

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        left = self._box.x + PADDING
        cancel = f"{self._context.devices.label(Control.PAUSE)} cancels."
        words = f"The menus need that one. {cancel}" if self._refused else cancel
        text.write(canvas, words, (left, self._box.y + 82), 22, EMBER if self._refused else MUTED)
        meter(canvas, (left, self._box.bottom - 40, ROOM, 8), self._left / WAIT_FRAMES, GOLD)
