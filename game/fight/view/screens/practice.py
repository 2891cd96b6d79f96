"""Playing parts of a replay again: a takeover, or a drill of several moments."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from ai.fighter import Bot
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, GOLD, HEIGHT, MUTED, PAPER, TEAL, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.overlay import meter
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.modes.review import Review
from game.fight.modes.takeover import DRILL_FRAMES, LEAD_IN_TICKS, Attempt, drill_of
from game.fight.replay import MatchPlayback
from game.fight.rules.buttons import Buttons
from game.fight.view.drawable import drawable
from game.fight.view.match_view import MatchView
from game.fight.view.widgets.lettering import lettering

from .fight_screen import FightScreen, controls_with

RECORDED = "Recorded buttons"
STRIP = pygame.Rect(40, HEIGHT - 50, WIDTH - 80, 46)  # below the fighters' feet
VERDICT = pygame.Rect(WIDTH // 2 - 270, 132, 540, 150)
CUE_AT = (WIDTH // 2, 170)
GO_TICKS = 24
MOST_DRILLED = 8  # moments
INPUT_DELAY_TICKS = 15  # a pad's last kick is not a choice
NOTICEABLE = 0.5  # life points


@dataclass(frozen=True)
class Practice:
    side: int
    parts: Sequence[range]  # of the replay's frames
    advice: Sequence[str]  # for each part
    foe_name: str = RECORDED
    make_foe: Callable[[int], Bot | None] = lambda seed: None


class PracticeScreen(FightScreen):
    """Nothing that happens here is saved, rated or learned from."""

    def __init__(self, context: Context, playback: MatchPlayback, practice: Practice, back: Back) -> None:
        setup = drawable(context, playback.replay.setup)
        items = [Item("Try again", self._again_from_pause), Item("Leave", back)]
        super().__init__(context, setup.kits, items, controls_with(""))
        self._playback, self._practice, self._back = playback, practice, back
        tags = (practice.foe_name, "You") if practice.side else ("You", practice.foe_name)
        self.view = MatchView(context, setup, tags, first_player=practice.side)
        self.part = self._tries = 0
        self.bettered: set[int] = set()  # the parts
        for words, color in (("READY", PAPER), ("GO!", GOLD)):
            lettering(context.art("fight"), words, 64, color)
        self._begin()

    def _begin(self) -> None:
        practice = self._practice
        self._tries, self._ticks_over = self._tries + 1, 0
        foe, motions = practice.make_foe(self._tries), self.context.settings.motions
        self.attempt = Attempt(self._playback, practice.parts[self.part], practice.side, foe, motions)
        self.attempt.timeline.listeners += [self.view.on_events, self.view.on_confirmed]
        self.view.cut_to_match(self.attempt.match)

    def _again_from_pause(self) -> None:
        self.pause.hide()
        self._begin()

    def tick(self, held: tuple[Buttons, Buttons]) -> None:
        attempt, audio = self.attempt, self.context.audio
        if attempt.over:
            self._ticks_over += 1
            if self._ticks_over == 1:
                audio.crowd(0)
                audio.play("unlock" if self._margin > NOTICEABLE else "notice")
                self.bettered |= {self.part} if self._margin > NOTICEABLE else set()
            return
        if attempt.tick(held[0]):
            self.view.step(attempt.match)
        if attempt.ticks == 0:
            audio.play("confirm")

    @property
    def _margin(self) -> float:
        return self.attempt.gain - self.attempt.recorded_gain

    def step(self, inputs: Input) -> Scene:
        if self._ticks_over > INPUT_DELAY_TICKS and self.playing and inputs.cancelled:
            self.context.audio.play("back")
            return self._back()
        return super().step(inputs)

    def react(self, inputs: Input) -> Scene | None:
        if self.pause.halted:
            return None
        # On a pad, Option is also a punch.
        if inputs.pressed == {Control.OPTION} or Control.OVERLAY in inputs.pressed:
            self.context.audio.play("toggle")
            self._begin()
        elif self._ticks_over > INPUT_DELAY_TICKS and Control.CONFIRM in inputs.pressed:
            self.context.audio.play("confirm")
            if self.part + 1 == len(self._practice.parts):
                return self._back()
            self.part += 1
            self._begin()
        return None

    def draw_fight(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas)
        if not self.playing:
            return
        ticks, art = self.attempt.ticks, self.context.art("fight")
        if ticks < 0:
            text.place(canvas, lettering(art, "READY", 64, PAPER), CUE_AT)
            meter(canvas, (CUE_AT[0] - 90, CUE_AT[1] + 38, 180, 8), -ticks / LEAD_IN_TICKS, GOLD)
        elif self._ticks_over:
            self._draw_verdict(canvas)
        elif ticks < GO_TICKS:
            text.place(
                canvas, lettering(art, "GO!", 64, GOLD), CUE_AT, alpha=min(1, 2 - 2 * ticks / GO_TICKS)
            )
        self._draw_strip(canvas)

    def _draw_verdict(self, canvas: pygame.Surface) -> None:
        attempt, x, parts = self.attempt, VERDICT.centerx, len(self._practice.parts)
        words, color = ("No change", PAPER)
        if abs(self._margin) > NOTICEABLE:
            words, color = ("Better", TEAL) if self._margin > 0 else ("Worse", EMBER)
            words += f" by {abs(self._margin):.0f} life"
        shapes.panel(canvas, VERDICT)
        text.write(canvas, words.upper(), (x, VERDICT.y + 36), 42, color, "BoldItalic", "center")
        gains = f"Life traded: {attempt.gain:+z.0f} now, {attempt.recorded_gain:+z.0f} in the replay."
        text.write(canvas, gains.replace("-", "−"), (x, VERDICT.y + 78), 22, MUTED, anchor="center")
        onward = "Next moment" if self.part + 1 < parts else "Done"
        rows: list[Row] = [(self._retry, "Try again"), (Control.CONFIRM, onward), (Control.BACK, "Leave")]
        prompt_row(canvas, self.context, rows, (x, VERDICT.bottom - 30), "center")

    @property
    def _retry(self) -> Control:
        return Control.OVERLAY if self.context.devices.using_pad(0) else Control.OPTION

    def _draw_strip(self, canvas: pygame.Surface) -> None:
        parts, y = len(self._practice.parts), STRIP.centery - 1
        label = (
            f"Moment {self.part + 1} of {parts} · {len(self.bettered)} bettered" if parts > 1 else "Your turn"
        )
        shapes.panel(canvas, STRIP, 215)
        x = text.write(canvas, label.upper(), (STRIP.x + 20, y), 20, GOLD, "SemiBold", "midleft").right + 20
        advice = text.fit(self._practice.advice[self.part], STRIP.right - 170 - x, 21)
        text.write(canvas, advice, (x, y), 21, PAPER, anchor="midleft")
        prompt_row(canvas, self.context, [(self._retry, "Try again")], (STRIP.right - 20, y + 1), "midright")


def drill(playback: MatchPlayback, review: Review) -> Practice:
    """A few of its marks, spread over the match, with no two from one exchange."""
    marks = [*review.marks[:1]]
    for mark in review.marks:
        if mark.frame - marks[-1].frame > DRILL_FRAMES[1]:
            marks.append(mark)
    marks = marks[:: math.ceil(len(marks) / MOST_DRILLED)]
    parts = [drill_of(playback, mark.frame) for mark in marks]
    return Practice(review.side, parts, [mark.advice for mark in marks])
