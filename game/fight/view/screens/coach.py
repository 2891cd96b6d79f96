"""The coach's tips, each with the way to its moments and its drill."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, MUTED, PAPER, SLOT
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Loading, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.overlay import section
from game.engine.widgets.page import MENU_TOP, Page
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.modes.coach import Tip
from game.fight.modes.review import Review, review_of_mistakes, review_of_tip
from game.fight.replay import MatchPlayback, MatchReplay

from .practice import PracticeScreen, drill
from .replay_viewer import MatchReplayViewer

CARD = pygame.Rect(560, MENU_TOP, 650, 420)
WATCH_BUTTON = pygame.Rect(CARD.x + 28, CARD.bottom - 72, 285, 46)
DRILL_BUTTON = WATCH_BUTTON.move_to(right=CARD.right - 28)


class CoachPage(Page):
    def __init__(
        self, context: Context, replay: MatchReplay, side: int, tips: Sequence[Tip], back: Back
    ) -> None:
        self._playback = playback = MatchPlayback(replay)
        mistakes = review_of_mistakes(context.content, playback, side, skips=True)
        lines = "\n".join(f"{mark.fact} {mark.advice}" for mark in mistakes.marks)
        fact = "The choices that cost you most." if lines else "No choice stood out as a mistake."
        self._tips = [*tips, Tip("Costliest mistakes", fact, lines, 0)]
        self._reviews = [*(review_of_tip(playback, side, tip) for tip in tips), mistakes]
        items = [
            Item(tip.title, self._watch, value=partial(_count, review))
            for tip, review in zip(self._tips, self._reviews, strict=True)
        ]
        super().__init__(context, "The coach", items, back, replay.setup.title, 450, 30)

    @property
    def _review(self) -> Review:
        return self._reviews[self.menu.index]

    def _watch(self) -> Scene | None:
        if self._review.marks:
            return Loading(MatchReplayViewer, self.context, self._playback, lambda: self, self._review)
        return None

    def shortcut(self, inputs: Input) -> Scene | None:
        def clicked(button: pygame.Rect) -> bool:
            return inputs.mouse.clicked and button.collidepoint(inputs.mouse.at)

        self.context.audio.music("menu")
        if self._review.marks and (Control.OPTION in inputs.pressed or clicked(DRILL_BUTTON)):
            self.context.audio.play("confirm")
            practice = drill(self._playback, self._review)
            return Loading(PracticeScreen, self.context, self._playback, practice, lambda: self)
        return self._watch() if clicked(WATCH_BUTTON) else None

    def prompts(self) -> list[Row]:
        return [((Control.UP, Control.DOWN), "Choose a tip"), (Control.BACK, "Back")]

    def draw_side(self, canvas: pygame.Surface) -> None:
        tip, inner = self._tips[self.menu.index], CARD.inflate(-56, -48)
        shapes.panel(canvas, CARD)
        y = text.paragraph(canvas, tip.fact, inner.topleft, inner.width, 30, PAPER, "SemiBold")
        text.paragraph(canvas, tip.advice, (inner.x, y + 10), inner.width, 22, GOLD)
        if not self._review.marks:
            text.write(
                canvas,
                "There is no moment to show for this.",
                inner.bottomleft,
                22,
                MUTED,
                anchor="bottomleft",
            )
            return
        self._draw_rounds(
            canvas, inner.x, section(canvas, inner.x, CARD.bottom - 168, inner.width, "When"), inner.width
        )
        for button, row in (
            (WATCH_BUTTON, (Control.CONFIRM, "Watch the moments")),
            (DRILL_BUTTON, (Control.OPTION, "Drill them")),
        ):
            shapes.box(canvas, button, SLOT, alpha=110)
            prompt_row(canvas, self.context, [row], button.center, "center")

    def _draw_rounds(self, canvas: pygame.Surface, x: int, y: int, width: int) -> None:
        rounds = self._playback.rounds
        scale = width / (rounds[-1].stop - rounds[0].start)
        x -= round(scale * rounds[0].start)
        for number, frames in enumerate(rounds, 1):
            shapes.box(canvas, (x + scale * frames.start, y + 8, max(8, scale * len(frames)), 8), SLOT, 3)
            text.write(canvas, f"Round {number}", (x + scale * frames.start, y + 26), 17, MUTED)
        for mark in self._review.marks:
            canvas.fill(GOLD, (x + scale * mark.frame - 1, y + 2, 3, 20))


def _count(review: Review) -> str:
    return f"× {len(review.marks)}" if review.marks else ""
