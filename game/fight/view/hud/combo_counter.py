"""Each side's combo count, and a word for a counter-hit or a throw escape."""

from dataclasses import dataclass

import pygame

from game.engine.graphics import text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp, ease_out
from game.engine.graphics.theme import GOLD, PAPER, WIDTH
from game.fight.rules.events import Event, Kind
from game.fight.rules.state import LIFE_POINT
from game.fight.view.widgets.lettering import lettering, stamp
from game.fight.view.widgets.sides import COLORS, OUTER, across

MARGIN = 56  # px from the side
MARGIN_BESIDE_OVERLAY = 320
COMBO_Y, WORD_Y = 196, 272
SHOW_TICKS = 80
FADE_TICKS = 12
POP_TICKS = 7
COUNTER, ESCAPED = "COUNTER", "THROW ESCAPE"


@dataclass
class _Combo:
    hits: int = 0
    damage: int = 0  # of the combo under way
    shown_damage: int = 0
    combo_age: int = SHOW_TICKS
    word: str = ""
    word_age: int = SHOW_TICKS


class ComboCounter:
    def __init__(self) -> None:
        self._combos = (_Combo(), _Combo())

    def step(self, events: list[Event]) -> None:
        for combo in self._combos:
            combo.combo_age += 1
            combo.word_age += 1
        for event in events:
            combo = self._combos[event.side]
            if event.kind is Kind.HIT:
                combo.damage = event.damage + (combo.damage if event.combo > 1 else 0)
                if event.combo > 1:
                    combo.hits, combo.shown_damage, combo.combo_age = event.combo, combo.damage, 0
                if event.counter:
                    combo.word, combo.word_age = COUNTER, 0
            elif event.kind is Kind.ESCAPE:
                combo.word, combo.word_age = ESCAPED, 0

    def cancel(self, event: Event) -> None:
        """Take back what an event showed."""
        combo = self._combos[event.side]
        if event.kind is Kind.HIT and event.combo > 1:
            combo.hits, combo.damage = min(combo.hits, event.combo - 1), combo.damage - event.damage
            combo.shown_damage = combo.damage
            if combo.hits < 2:
                combo.combo_age = SHOW_TICKS
        if event.counter or event.kind is Kind.ESCAPE:
            combo.word_age = SHOW_TICKS

    def draw(self, art: Art, canvas: pygame.Surface, taken: set[int]) -> None:
        """`taken` holds the sides on which something else is docked."""
        for side, combo in enumerate(self._combos):
            margin = MARGIN_BESIDE_OVERLAY if side in taken else MARGIN
            if combo.combo_age < SHOW_TICKS:
                _draw_combo(art, canvas, combo, side, margin)
            if combo.word_age < SHOW_TICKS:
                x = margin - 60 * (1 - ease_out(combo.word_age / POP_TICKS))
                word = lettering(art, combo.word, 36, COLORS[side])
                text.place(canvas, word, (across(side, x), WORD_Y), OUTER[side], _fade(combo.word_age))


def _fade(age: int) -> float:
    return clamp((SHOW_TICKS - age) / FADE_TICKS)


def _draw_combo(art: Art, canvas: pygame.Surface, combo: _Combo, side: int, margin: int) -> None:
    count, label = lettering(art, str(combo.hits), 104, GOLD), lettering(art, "HITS", 42)
    left = WIDTH - margin - count.width - label.width if side else margin
    alpha = _fade(combo.combo_age)
    zoom = 1.6 - 0.6 * ease_out(combo.combo_age / POP_TICKS)
    stamp(canvas, count, (left + count.width / 2, COMBO_Y), zoom, alpha)
    text.place(canvas, label, (left + count.width, COMBO_Y - 8), "midleft", alpha)
    damage = f"{combo.shown_damage / LIFE_POINT:.0f} DAMAGE"
    text.write(canvas, damage, (left + count.width, COMBO_Y + 22), 20, PAPER, "Bold", "midleft", alpha, True)
