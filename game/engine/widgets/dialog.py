"""Dialog boxes: a confirmation, and a line of text."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, GOLD, HEIGHT, INK, MUTED, PAPER, SLOT, WELL, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene
from game.engine.widgets.menu import Item, Menu
from game.engine.widgets.prompts import Row, prompt_row
from game.errors import BadInput

BOX_WIDTH = 640
PADDING = 40
ROOM = BOX_WIDTH - 2 * PADDING

SHIFT, SPACE, ERASE, DONE = "Shift", "Space", "Erase", "Done"
KEYBOARD = (
    *map(tuple, ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-_.")),
    (SHIFT, SPACE, ERASE, DONE),
)
KEY_HEIGHT = 44


class Dialog(ABC):
    def __init__(self, context: Context, title: str, height: int) -> None:
        self.open = True
        self._context, self._title = context, title
        self._box = pygame.Rect(0, 0, BOX_WIDTH, height).move_to(center=(WIDTH // 2, HEIGHT // 2))

    @property
    def typing(self) -> bool:
        return False

    @abstractmethod
    def step(self, inputs: Input) -> Scene | None: ...

    def draw(self, canvas: pygame.Surface) -> None:
        shapes.dim(canvas, 0.6)
        shapes.panel(canvas, self._box, 255)
        title = text.fit(self._title, ROOM, 38, "Bold")
        text.write(canvas, title, (self._box.x + PADDING, self._box.y + 26), 38, PAPER, "Bold")

    def _cancel(self) -> None:
        self._context.audio.play("back")
        self.open = False


class Confirm(Dialog):
    """A yes-or-no question. It starts on Cancel, so that one press too many loses nothing."""

    def __init__(
        self, context: Context, question: str, detail: str, yes_label: str, on_yes: Callable[[], Scene | None]
    ) -> None:
        self._detail, self._on_yes = detail, on_yes
        super().__init__(context, question, 222 + 27 * len(text.wrap(detail, ROOM, 22)))
        items = [Item("Cancel", self._cancel), Item(yes_label, self._agree)]
        self._menu = Menu(context, items, (self._box.x + PADDING, self._box.bottom - 120), ROOM, 30)

    def _agree(self) -> Scene | None:
        self.open = False
        return self._on_yes()

    def step(self, inputs: Input) -> Scene | None:
        if Control.BACK in inputs.pressed:
            self._cancel()
        return self._menu.step(inputs) if self.open else None

    def draw(self, canvas: pygame.Surface) -> None:
        if self.open:
            super().draw(canvas)
            text.paragraph(canvas, self._detail, (self._box.x + PADDING, self._box.y + 80), ROOM, 22, MUTED)
            self._menu.draw(canvas)


class TextEntry(Dialog):
    """One line of text: typed, or picked from keys on the screen with a pad or the mouse."""

    def __init__(
        self,
        context: Context,
        title: str,
        start_text: str,
        on_done: Callable[[str], Scene | None],
        limit: int = 24,
    ) -> None:
        super().__init__(context, title, 480)
        self.text = start_text
        self._on_done, self._limit = on_done, limit
        self._row, self._column = 1, 0
        self._capital = not start_text
        self._error = ""

    @property
    def typing(self) -> bool:
        return self.open

    def step(self, inputs: Input) -> Scene | None:
        if Control.BACK in inputs.pressed:
            self._cancel()
            return None
        self._add(inputs.text)
        if "backspace" in inputs.shortcuts or Control.OPTION in inputs.repeated:
            self._press_key(ERASE)
        pointed = self._move(inputs)
        confirmed = Control.CONFIRM in inputs.pressed
        if (confirmed and inputs.buttons) or (pointed and inputs.mouse.clicked):
            return self._press_key(KEYBOARD[self._row][self._column])
        return self._press_key(DONE) if confirmed or Control.PAUSE in inputs.pressed else None

    def _move(self, inputs: Input) -> bool:
        """Move over the keys, and return whether the mouse is on one."""
        across = (self._column + 0.5) / len(KEYBOARD[self._row])
        right, down = inputs.menu_step
        self._row = (self._row + down) % len(KEYBOARD)
        keys = len(KEYBOARD[self._row])
        self._column = (int(across * keys) + right) % keys
        if inputs.mouse.moved or inputs.mouse.clicked:
            for row, column, rect in self._keys():
                if rect.collidepoint(inputs.mouse.at):
                    self._row, self._column = row, column
                    return True
        return False

    def _add(self, letters: str) -> None:
        if letters := "".join(filter(str.isprintable, letters)):
            self.text = (self.text + letters)[: self._limit]
            self._capital, self._error = False, ""

    def _press_key(self, key: str) -> Scene | None:
        self._context.audio.play("move")
        if key == DONE:
            return self._finish()
        if key == SHIFT:
            self._capital = not self._capital
        elif key == ERASE:
            self.text, self._error = self.text[:-1], ""
        else:
            self._add(" " if key == SPACE else self._key_label(key))
        return None

    def _finish(self) -> Scene | None:
        try:
            scene = self._on_done(self.text)
        except BadInput as error:
            self._error = str(error)
            self._context.audio.play("refuse")
            return None
        self.open = False
        return scene

    def _key_label(self, key: str) -> str:
        return key.upper() if self._capital and len(key) == 1 else key

    def _keys(self) -> list[tuple[int, int, pygame.Rect]]:
        left, top = self._box.x + PADDING, self._box.y + 184
        return [
            (row, column, pygame.Rect(left + column * wide, top + row * KEY_HEIGHT, wide, KEY_HEIGHT))
            for row, keys in enumerate(KEYBOARD)
            for wide in [ROOM // len(keys)]
            for column in range(len(keys))
        ]

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.open:
            return
        super().draw(canvas)
        field = pygame.Rect(self._box.x + PADDING, self._box.y + 88, ROOM, 58)
        shapes.box(canvas, field, WELL, outline=GOLD)
        shown = text.fit(self.text, ROOM - 40, 34, "SemiBold")
        end = text.write(
            canvas, shown, (field.x + 16, field.centery - 1), 34, PAPER, "SemiBold", "midleft"
        ).right
        canvas.fill(GOLD, (end + 3, field.y + 13, 2, 32))
        text.write(canvas, text.fit(self._error, ROOM, 20), (field.x, field.bottom + 6), 20, EMBER)
        on_pad = self._context.devices.using_pad()
        for row, column, rect in self._keys():
            lit = on_pad and (row, column) == (self._row, self._column)
            shapes.box(canvas, rect.inflate(-4, -4), GOLD if lit else SLOT)
            face = self._key_label(KEYBOARD[row][column])
            text.write(canvas, face, rect.center, 24, INK if lit else PAPER, "SemiBold", "center")
        by_pad: list[Row] = [(Control.CONFIRM, "Type"), (Control.OPTION, "Erase"), (Control.PAUSE, "Done")]
        rows = by_pad if on_pad else [(Control.CONFIRM, "Done")]
        prompt_row(canvas, self._context, [*rows, (Control.BACK, "Cancel")], (field.x, self._box.bottom - 40))
