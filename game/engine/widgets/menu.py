"""A list of choices, for keys, pads and the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp, ease_out, lerp
from game.engine.graphics.theme import FAINT, GOLD, INK, MUTED, PAPER, SLOT, TEAL, Color, mix
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene

ROW_HEIGHT = 1.55  # of the text size
GLIDE = 0.38  # of the way left, each frame
ENTER_FRAMES = 12
ENTER_STAGGER = 1.5  # frames between rows
INSET = 26  # px from a row's ends to its text
VALUE_COLOR = mix(MUTED, PAPER, 0.5)
METER_CELLS = 10
CELL_WIDTH = 13  # px


@dataclass(frozen=True)
class Item:
    """One row of a menu: an action to `choose`, or a `value` to `change`."""

    label: str
    choose: Callable[[], Scene | None] | None = None
    hint: str = ""
    value: Callable[[], str] | None = None
    change: Callable[[int], object] | None = None  # takes -1 for left, 1 for right
    meter: Callable[[], float] | None = None
    enabled: bool = True


class Menu:
    """A scrolling list of items, one of which is selected."""

    def __init__(
        self,
        context: Context,
        items: Sequence[Item],
        at: tuple[int, int] = (70, 190),
        width: int = 440,
        size: int = 34,
        rows: int = 8,
    ) -> None:
        self._context = context
        self._items = items
        self._at, self._width, self._size, self._rows = at, width, size, rows
        self._row_height = round(size * ROW_HEIGHT)
        self._index = self._top = self._age = 0
        self._bar = 0.0
        self.index = next((number for number, item in enumerate(items) if item.enabled), 0)

    @property
    def items(self) -> Sequence[Item]:
        return self._items

    @items.setter
    def items(self, items: Sequence[Item]) -> None:
        self._items = items
        self.index = self._index

    @property
    def index(self) -> int:
        return self._index

    @index.setter
    def index(self, index: int) -> None:
        self._index = max(0, min(index, len(self._items) - 1))
        self._top = max(
            self._index - self._rows + 1, min(self._top, self._index, len(self._items) - self._rows), 0
        )
        if self._age == 0:
            self._bar = self._index - self._top

    @property
    def current(self) -> Item:
        return self._items[self._index]

    @property
    def bottom(self) -> int:
        return self._at[1] + len(self.shown()) * self._row_height

    def step(self, inputs: Input) -> Scene | None:
        """Return the scene that a chosen item leads to, if any."""
        self._age += 1
        pointed = self._move(inputs)
        self._bar = lerp(self._bar, self._index - self._top, GLIDE)
        item = self.current
        chosen = Control.CONFIRM in inputs.pressed or (pointed and inputs.mouse.clicked)
        turn = inputs.menu_step[0]
        if chosen and item.change and not item.choose:
            turn = -1 if inputs.mouse.clicked and self._on_left_arrow(inputs.mouse.at[0]) else 1
        if chosen and not item.enabled:
            self._context.audio.play("refuse")
        elif chosen and item.choose:
            self._context.audio.play("confirm")
            return item.choose()
        elif turn and item.change and item.enabled:
            item.change(turn)
            self._context.audio.play("toggle")
        return None

    def _move(self, inputs: Input) -> bool:
        """Move the selection, and return whether the mouse is on it."""
        before, mouse = self._index, inputs.mouse
        if down := inputs.menu_step[1]:
            self.index = (self._index + down) % len(self._items)
        self.index = self._index - mouse.wheel
        pointed = next((n for n in self.shown() if self._row(n - self._top).collidepoint(mouse.at)), None)
        if pointed is not None and (mouse.moved or mouse.clicked):
            self.index = pointed
        if self._index != before:
            self._context.audio.play("move")
        return pointed == self._index

    def _on_left_arrow(self, x: float) -> bool:
        right = self._row(0).right - INSET
        return x < right - self._value_width(self.current) / 2 - 12

    def shown(self) -> range:
        """Return the indices of the items that are on the screen."""
        return range(self._top, min(self._top + self._rows, len(self._items)))

    def _row(self, place: float) -> pygame.Rect:
        x, y = self._at
        return pygame.Rect(x, round(y + place * self._row_height), self._width, self._row_height)

    def draw(self, canvas: pygame.Surface) -> None:
        bar = self._row(self._bar).inflate(0, -6)
        grown = ease_out((self._age + 2) / ENTER_FRAMES)
        canvas.blit(shapes.slab((22, bar.height), TEAL), bar.move(-14, 0))
        color = GOLD if self.current.enabled else FAINT
        canvas.blit(shapes.slab((round(bar.width * grown), bar.height), color), bar)
        for number in self.shown():
            place = number - self._top
            entered = ease_out((self._age + 2 - place * ENTER_STAGGER) / ENTER_FRAMES)
            row = self._row(place).move(round(-40 * (1 - entered)), 0)
            self._draw_item(canvas, self._items[number], row, clamp(1 - abs(self._bar - place)), entered)
        self._draw_scroll_bar(canvas)

    def _draw_item(
        self, canvas: pygame.Surface, item: Item, row: pygame.Rect, lit: float, alpha: float
    ) -> None:
        on_bar = lit > 0.5
        color = INK if on_bar else PAPER if item.enabled else FAINT
        room = row.width - 2 * INSET - 10 - self._value_width(item) - 44 * bool(item.change)
        label = text.fit(item.label.upper(), room, self._size, "BoldItalic")
        at = (row.left + INSET + 8 * lit, row.centery - 1)
        text.write(canvas, label, at, self._size, color, "BoldItalic", "midleft", alpha, shadow=not on_bar)
        self._draw_value(canvas, item, row, INK if on_bar else VALUE_COLOR if item.enabled else FAINT, alpha)

    @property
    def _value_size(self) -> int:
        return max(min(self._size, 22), round(self._size * 0.8))

    def _value_words(self, item: Item) -> str:
        return text.fit(item.value(), self._width // 2, self._value_size, "SemiBold") if item.value else ""

    def _value_width(self, item: Item) -> int:
        if item.meter:
            return METER_CELLS * CELL_WIDTH + 64
        return text.width(self._value_words(item), self._value_size, "SemiBold")

    def _draw_value(
        self, canvas: pygame.Surface, item: Item, row: pygame.Rect, color: Color, alpha: float
    ) -> None:
        on_bar = color == INK
        right = row.right - INSET - 18 * bool(item.change)
        left = right - self._value_width(item)
        words = self._value_words(item)
        text.write(
            canvas, words, (right, row.centery - 1), self._value_size, color, "SemiBold", "midright", alpha
        )
        if item.meter:
            full, empty = (INK, mix(GOLD, INK, 0.25)) if on_bar else (TEAL, SLOT)
            for cell in range(METER_CELLS):
                image = shapes.slab(
                    (CELL_WIDTH + 1, 16), full if cell < round(item.meter() * METER_CELLS) else empty
                )
                text.place(canvas, image, (left + cell * CELL_WIDTH, row.centery), "midleft", alpha)
        if item.change and on_bar:
            text.place(canvas, shapes.arrow((-1, 0), 13, INK), (left - 14, row.centery))
            text.place(canvas, shapes.arrow((1, 0), 13, INK), (right + 14, row.centery))

    def _draw_scroll_bar(self, canvas: pygame.Surface) -> None:
        if (hidden := len(self._items) - self._rows) > 0:
            track = pygame.Rect(self._row(0).right + 12, self._at[1], 4, self._rows * self._row_height)
            length = max(24, track.height * self._rows // len(self._items))
            shapes.box(canvas, track, SLOT)
            shapes.box(
                canvas, (track.x, track.y + (track.height - length) * self._top // hidden, 4, length), MUTED
            )
