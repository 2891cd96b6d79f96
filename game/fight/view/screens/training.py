"""The training room: a dummy, boxes, frame advantage, combo damage and the input history."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, FAINT, GOLD, INK, MUTED, PAPER, RED, TEAL, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.overlay import meter, section
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.rules import buttons as b
from game.fight.rules.match import Setup
from game.fight.rules.state import LIFE_POINT
from game.fight.training.dummy import RECORDING_FRAMES, Behaviour, Dummy, Rising
from game.fight.training.room import HISTORY, Held, Room, Spot
from game.fight.view.match_view import MatchView
from game.fight.view.widgets.button_notation import direction_arrow
from game.frame_rate import STEPS_PER_SECOND

from .fight_screen import CARD_ALPHA, FOOT, FightScreen, controls_with

INPUTS = pygame.Rect(16, 122, 190, 40 + HISTORY * 24)
METERS = pygame.Rect(WIDTH - 266, 122, 250, 200)
MOST_FRAMES_SHOWN = 99
WATCH_FRAMES = 30  # between looks at the mods' files
BUTTON_NAMES = {bit: name.replace("_", " ") for name, bit in b.BY_NAME.items() if not bit & b.DIRECTIONS}

Choice = TypeVar("Choice", bound=StrEnum)


def _turned(choices: Sequence[Choice], present: Choice, turn: int) -> Choice:
    return choices[(choices.index(present) + turn) % len(choices)]


class TrainingOptions(NamedTuple):
    """What the pause menu sets."""

    dummy: Dummy
    spot: Spot
    boxes: bool


class TrainingScreen(FightScreen):
    def __init__(
        self,
        context: Context,
        setup: Setup,
        leaving: Sequence[Item],
        options: TrainingOptions | None = None,
        reload: Back | None = None,
    ) -> None:
        """`reload` makes the screen anew, once a mod has been saved."""
        self._reload, self._age = reload, 0
        room = self.room = Room(setup.kits, setup.rules)
        self.view = MatchView(context, setup, ("Training", "Dummy"))
        if options:
            room.dummy, room.spot, self.view.arena.boxes = options
        items = [
            Item(
                "Dummy",
                hint="What the dummy does.",
                value=lambda: room.dummy.behaviour,
                change=self._change_behaviour,
            ),
            Item(
                "Gets up",
                hint="When the dummy rises, and whether it attacks as it does.",
                value=lambda: room.dummy.rising,
                change=self._change_rising,
            ),
            Item(
                "Record", self._record, "Play the dummy yourself for up to ten seconds. It then repeats you."
            ),
            Item(
                "Boxes",
                hint="Crossed red strikes, thick blue can be hit, and thin white pushes.",
                value=lambda: "On" if self.view.arena.boxes else "Off",
                change=self._switch_boxes,
            ),
            Item(
                "Reset to",
                self._resume_afresh,
                "Start again from here.",
                lambda: room.spot,
                self._change_spot,
            ),
        ]
        super().__init__(context, setup.kits, [*items, *leaving], controls_with("Reset"))
        self._reset()

    @property
    def options(self) -> TrainingOptions:
        return TrainingOptions(self.room.dummy, self.room.spot, self.view.arena.boxes)

    def _change_behaviour(self, turn: int) -> None:
        dummy = self.room.dummy
        dummy.stop()
        behaviours = [
            behaviour for behaviour in Behaviour if any(dummy.recorded) or behaviour is not Behaviour.REPEAT
        ]
        dummy.behaviour = _turned(behaviours, dummy.behaviour, turn)
        dummy.rewind()

    def _change_rising(self, turn: int) -> None:
        self.room.dummy.rising = _turned(list(Rising), self.room.dummy.rising, turn)

    def _change_spot(self, turn: int) -> None:
        self.room.spot = _turned(list(Spot), self.room.spot, turn)
        self._reset()

    def _switch_boxes(self, _: int) -> None:
        self.view.arena.boxes = not self.view.arena.boxes

    def _record(self) -> None:
        self._resume_afresh()
        self.room.dummy.record()

    def _resume_afresh(self) -> None:
        self._reset()
        self.pause.hide()

    def _reset(self) -> None:
        self.room.reset()
        self.view.cut_to(self.room.fight)

    def tick(self, held: tuple[b.Buttons, b.Buttons]) -> None:
        self.room.allow_motions(self.context.settings.motions)
        self.view.show_practice(self.room.fight, self.room.step(held[0]))
        if self.room.dummy.recording and len(self.room.dummy.recorded) == RECORDING_FRAMES:
            self._reset()

    def react(self, inputs: Input) -> Scene | None:
        if Control.OVERLAY in inputs.pressed and (self.playing or self.pause.inspecting):
            self.context.audio.play("toggle")
            self._reset()
        self._age += 1
        if self._reload and self._age % WATCH_FRAMES == 0 and self.context.reload_mods():
            return self._reload()
        return None

    def draw_fight(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas, frozenset({0, 1}))
        if self.pause.halted or not self.view.cut_in:
            self._draw_history(canvas)
            self._draw_meters(canvas)
        if not self.playing:
            return
        shapes.panel(canvas, FOOT, CARD_ALPHA)
        dummy = self.room.dummy
        if dummy.recording:
            seconds = (RECORDING_FRAMES - len(dummy.recorded)) // STEPS_PER_SECOND + 1
            text.write(
                canvas, f"RECORDING  {seconds}", (FOOT.x + 18, FOOT.centery), 22, RED, "Bold", "midleft"
            )
            meter(
                canvas, (FOOT.x + 160, FOOT.centery - 4, 230, 8), len(dummy.recorded) / RECORDING_FRAMES, RED
            )
            prompt_row(
                canvas, self.context, [(Control.OVERLAY, "Stop")], (FOOT.right - 18, FOOT.centery), "midright"
            )
        else:
            rows: list[Row] = [(Control.OVERLAY, "Reset"), (Control.PAUSE, "Dummy, boxes, frame step, moves")]
            prompt_row(canvas, self.context, rows, FOOT.center, "center")

    def _draw_history(self, canvas: pygame.Surface) -> None:
        shapes.box(canvas, INPUTS.move_to(height=40 + 24 * len(self.room.history)), INK, 10, CARD_ALPHA)
        y = section(canvas, INPUTS.x + 14, INPUTS.y + 8, INPUTS.width - 28, "Inputs", "frames")
        for held in self.room.history:
            _draw_held(canvas, held, y + 12)
            y += 24

    def _draw_meters(self, canvas: pygame.Surface) -> None:
        meters, inner = self.room.meters, METERS.inflate(-28, -16)
        shapes.box(canvas, METERS, INK, 10, CARD_ALPHA)
        move, lead = meters.move, meters.advantage
        name = text.fit(move.name if move else "Try a move", inner.width, 28, "BoldItalic")
        text.write(canvas, name, inner.topleft, 28, GOLD, "BoldItalic")
        rows = {
            "Start-up": f"{move.startup}" if move else "–",
            "Active, recovery": f"{move.active}, {move.recovery}" if move else "–",
            f"Advantage on {'block' if meters.blocked else 'hit'}": "–" if lead is None else f"{lead:+}",
            "Combo hits": str(meters.hits),
            "Combo damage": f"{meters.damage / LIFE_POINT:.1f}",
            "Best combo": f"{meters.best_damage / LIFE_POINT:.1f}",
        }
        for number, (label, value) in enumerate(rows.items()):
            y = inner.y + 37 + number * 24
            color = {"+": TEAL, "-": EMBER}.get(value[0], PAPER)
            text.write(canvas, label, (inner.x, y), 19, MUTED)
            text.write(canvas, value, (inner.right, y), 20, color, "Bold", "topright")


def _draw_held(canvas: pygame.Surface, held: Held, y: int) -> None:
    buttons = held.buttons
    way = (
        bool(buttons & b.RIGHT) - bool(buttons & b.LEFT),
        -1 if buttons & b.UP else int(bool(buttons & b.DOWN)),
    )
    text.place(canvas, direction_arrow(way, 20) if any(way) else shapes.disc(3, FAINT), (INPUTS.x + 24, y))
    names = " + ".join(name for button, name in BUTTON_NAMES.items() if buttons & button)
    text.write(canvas, text.fit(names, 112, 18), (INPUTS.x + 42, y - 1), 18, GOLD, anchor="midleft")
    frames = str(min(held.frames, MOST_FRAMES_SHOWN))
    text.write(canvas, frames, (INPUTS.right - 14, y - 1), 18, MUTED, anchor="midright")
