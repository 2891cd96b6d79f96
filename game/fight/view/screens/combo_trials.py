"""Combo trials: the moves to land, ticked off as they hit, and a demonstration of each."""

from collections.abc import Iterator, Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, INK, MUTED, PAPER, SLOT, TEAL, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.modes.records import PassedTrials
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Setup
from game.fight.training.combo_trials import ComboTrial, TrialAttempt
from game.fight.view.match_view import MatchView
from game.fight.view.widgets.button_notation import draw_row, move_notation, notation_images
from game.fight.view.widgets.lettering import draw_praise

from .fight_screen import CARD_ALPHA, FOOT, FightScreen, controls_with

CARD = pygame.Rect(16, 122, 310, 72)  # and a row for each move
ROW_HEIGHT = 34
TIP_HEIGHT = 58
REST_FRAMES = 100  # after the last hit, before the next trial


class ComboTrialScreen(FightScreen):
    def __init__(
        self, context: Context, setup: Setup, trials: dict[ComboTrial, list[Buttons]], leaving: Sequence[Item]
    ) -> None:
        """`trials` holds each one's demonstration."""
        self._setup, self._trials, self._demonstrations = setup, list(trials), trials
        self._names = [f"{setup.kits[0].key}: {trial.title}" for trial in self._trials]
        self._passed = set(PassedTrials.of(context.profile).names)
        self._view = MatchView(context, setup, ("Combo trials", "Dummy"))
        choose = Item(
            "Trial",
            hint="Take them in any order.",
            value=lambda: f"{self._number + 1} of {len(self._trials)}",
            change=lambda turn: self._begin(self._number + turn),
        )
        super().__init__(context, setup.kits, [choose, *leaving], controls_with("Show me"))
        self._begin(next((n for n, name in enumerate(self._names) if name not in self._passed), 0))

    def _begin(self, number: int, showing: bool = False) -> None:
        self._number, self._rested = number % len(self._trials), 0
        trial = self._trials[self._number]
        self.attempt = TrialAttempt(trial, self._setup.kits, self._setup.rules)
        self._showing: Iterator[Buttons] | None = iter(self._demonstrations[trial]) if showing else None
        self._view.cut_to(self.attempt.room.fight)

    def tick(self, held: tuple[Buttons, Buttons]) -> None:
        attempt = self.attempt
        attempt.room.allow_motions(self.context.settings.motions)
        events = attempt.step(next(self._showing, 0) if self._showing else held[0])
        self._view.show_practice(attempt.room.fight, events)
        if attempt.passed and not (self._rested or self._showing):
            self._passed.add(self._names[self._number])
            PassedTrials.add(self.context.profile, frozenset(self._passed))
            self.context.audio.play("unlock" if self._passed >= set(self._names) else "round_won")
        self._rested += attempt.passed
        if self._rested == REST_FRAMES:
            self._begin(self._number + (not self._showing))

    def react(self, inputs: Input) -> Scene | None:
        if Control.OVERLAY in inputs.pressed and self.playing:
            self.context.audio.play("toggle")
            self._begin(self._number, showing=not self._showing)
        return None

    def draw_fight(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas, frozenset({0}))
        if self._view.cut_in:
            return
        self._draw_moves(canvas)
        if self._rested and not self._showing:
            words = "ALL DONE!" if self._passed >= set(self._names) else "OLÉ!"
            draw_praise(canvas, self.context.art("fight"), words, (WIDTH / 2, 200), self._rested, REST_FRAMES)
        if self.playing:
            shapes.panel(canvas, FOOT, CARD_ALPHA)
            show = "Stop the demonstration" if self._showing else "Show me"
            rows: list[Row] = [(Control.OVERLAY, show), (Control.PAUSE, "Other trials, moves")]
            prompt_row(canvas, self.context, rows, FOOT.center, "center")

    def _draw_moves(self, canvas: pygame.Surface) -> None:
        trial, landed = self.attempt.trial, self.attempt.landed
        card = CARD.move_to(height=CARD.height + ROW_HEIGHT * len(trial.moves) + TIP_HEIGHT)
        shapes.box(canvas, card, INK, 10, CARD_ALPHA)
        text.paragraph(canvas, trial.tip, (card.x + 14, card.bottom - TIP_HEIGHT), card.width - 28, 18, PAPER)
        pitch = (CARD.width - 24) // len(self._names)
        for number, name in enumerate(self._names):
            color = GOLD if number == self._number else TEAL if name in self._passed else SLOT
            shapes.box(canvas, (CARD.x + 14 + number * pitch, CARD.y + 12, max(1, pitch - 4), 6), color, 2)
        title = text.fit(trial.title.upper(), CARD.width - 40, 28, "BoldItalic")
        text.write(canvas, title, (CARD.x + 14, CARD.y + 42), 28, PAPER, "BoldItalic", "midleft")
        for row, key in enumerate(trial.moves):
            y = CARD.y + CARD.height + ROW_HEIGHT * row + 10
            color = TEAL if row < landed else GOLD if row == landed else MUTED
            mark = shapes.disc(5, color) if row < landed else shapes.arrow((1, 0), 12, color)
            if row <= landed:
                text.place(canvas, mark, (CARD.x + 18, y))
            name = text.fit(self._setup.kits[0].moves[key].name, 140, 21, "SemiBold")
            text.write(canvas, name, (CARD.x + 32, y), 21, color, "SemiBold", "midleft")
            notation = notation_images(self.context, move_notation(key), size=18)
            draw_row(canvas, notation, (CARD.right - 12, y), "midright")
