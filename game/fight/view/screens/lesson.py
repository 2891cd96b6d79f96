"""The lesson, one task at a time."""

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out, lerp
from game.engine.graphics.theme import GOLD, HEIGHT, MUTED, PAPER, SLOT, TEAL, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Setup
from game.fight.training.lesson import PRAISE_FRAMES, Lesson, Task
from game.fight.view.match_view import MatchView
from game.fight.view.widgets.button_notation import draw_row, notation_images
from game.fight.view.widgets.lettering import draw_praise

from .fight_screen import FightScreen, controls_with

STAGE = "bullring"
CARD = pygame.Rect(WIDTH // 2 - 310, 118, 620, 158)
PRAISES = ("GOOD!", "NICE!", "OLÉ!")
SLIDE_TICKS = 12
CARD_ALPHAS = (215, 70)  # as a rule, and with a jumper behind it
CLEAR_TICKS = 3


class LessonScreen(FightScreen):
    def __init__(self, context: Context, tasks: tuple[Task, ...], after: Back, back: Back) -> None:
        self.lesson, self._after = Lesson(context.content, tasks), after
        items = [Item("Skip this part", after), Item("Leave the lesson", back)]
        super().__init__(context, self.lesson.kits, items, controls_with("Skip this task"))
        setup = Setup(self.lesson.kits, STAGE, self.lesson.room.fight.rules)
        self._view = MatchView(context, setup, ("You", "Teacher"))
        self._view.cut_to(self.lesson.room.fight)
        self._shown = self._age = self._cleared = 0

    def tick(self, held: tuple[Buttons, Buttons]) -> None:
        lesson, count = self.lesson, self.lesson.count
        lesson.room.allow_motions(self.context.settings.motions)
        self._view.show_practice(lesson.room.fight, lesson.step(held[0]))
        if lesson.count > count:
            self.context.audio.play("round_won" if lesson.praise else "tally")
        self._age = self._age + 1 if lesson.number == self._shown else 0
        self._shown = lesson.number
        hidden = CARD.collidelist(self._view.arena.fighter_rects) >= 0
        self._cleared = min(self._cleared + 1, CLEAR_TICKS) if hidden else max(self._cleared - 1, 0)

    def react(self, inputs: Input) -> Scene | None:
        if Control.OVERLAY in inputs.pressed and self.playing:
            self.context.audio.play("move")
            self.lesson.skip()
        return self._after() if self.lesson.finished else None

    def draw_fight(self, canvas: pygame.Surface) -> None:
        lesson, task = self.lesson, self.lesson.task
        self._view.draw(canvas)
        if self._view.cut_in:
            return
        if lesson.praise:
            words, age = PRAISES[lesson.number % len(PRAISES)], PRAISE_FRAMES - lesson.praise + 1
            draw_praise(canvas, self.context.art("fight"), words, CARD.center, age, PRAISE_FRAMES + 1)
            return
        card = CARD.move(0, round(-24 * (1 - ease_out(self._age / SLIDE_TICKS))))
        shapes.panel(canvas, card, round(lerp(*CARD_ALPHAS, self._cleared / CLEAR_TICKS)))
        pitch = (card.width - 40) // len(lesson.tasks)
        for number in range(len(lesson.tasks)):
            color, height = (
                (TEAL, 6) if number < lesson.number else (GOLD, 6) if number == lesson.number else (SLOT, 3)
            )
            shapes.box(
                canvas, (card.x + 22 + number * pitch, card.y + 14 - height // 2, pitch - 4, height), color, 2
            )
        count = f"  {lesson.count}/{task.times}" if task.times > 1 else ""
        text.write(
            canvas, task.title.upper() + count, (card.centerx, card.y + 48), 40, PAPER, "BoldItalic", "center"
        )
        draw_row(
            canvas, notation_images(self.context, task.keys, size=24), (card.centerx, card.y + 94), "center"
        )
        text.write(canvas, task.why, (card.centerx, card.y + 132), 22, GOLD, anchor="center")
        if self.playing:
            text.write(
                canvas, f"{lesson.number + 1}/{len(lesson.tasks)}", (card.x + 22, card.y + 22), 18, MUTED
            )
            rows: list[Row] = [(Control.OVERLAY, "Skip this task"), (Control.PAUSE, "Pause")]
            prompt_row(canvas, self.context, rows, (WIDTH / 2, HEIGHT - 26), "center")
