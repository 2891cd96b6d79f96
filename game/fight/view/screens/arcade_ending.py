"""The ending that is shown when Arcade has been finished."""

import random

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out
from game.engine.graphics.particles import Particles
from game.engine.graphics.theme import EMBER, GOLD, PAPER, TEAL, VIOLET, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.prompts import prompt_row
from game.fight.modes.ladders import story
from game.fight.rules.frame_data import Kit
from game.fight.view.arena import MenuFighter, StageView, stage_tune
from game.fight.view.widgets.lettering import lettering, stamp
from game.fight.view.widgets.result_cards import ScoreCard

STORY = pygame.Rect(620, 190, 600, 220)
SCORE = pygame.Rect(STORY.x, STORY.bottom + 12, STORY.width, 176)
PROMPT = pygame.Rect(0, SCORE.bottom + 12, 150, 48).move_to(right=SCORE.right)
FEET = (310, 660)
FIREWORK_TICKS = 34
LINE_TICKS = 36  # between the story's lines
INPUT_DELAY_TICKS = 60


class Ending(Scene):
    def __init__(self, context: Context, kit: Kit, card: ScoreCard, back: Back) -> None:
        self._context, self._card, self._back = context, card, back
        self._art = context.art("fight")
        self._story = story(context.content, kit)
        self._stage = StageView(self._art, self._story.home)
        self._tune = stage_tune(context.content, self._story.home)
        self._figure = MenuFighter(self._art, kit.key, scale=1.5)
        self._figure.play("win")
        self._fireworks, self._random = Particles(), random.Random(0)
        self._age = 0

    def step(self, inputs: Input) -> Scene:
        audio = self._context.audio
        audio.music(self._tune)
        if self._age == 0:
            audio.play("win")
            audio.play("cheer")
        if self._age % FIREWORK_TICKS == 0:
            at = (self._random.uniform(60, WIDTH - 60), self._random.uniform(50, 260))
            color = self._random.choice((GOLD, TEAL, EMBER, VIOLET))
            self._fireworks.burst(at, 46, color, (2, 8), (40, 70), 3.5, gravity=0.05)
            self._stage.rouse(1)
            audio.play("clash", 2 * at[0] / WIDTH - 1, 0.25)
        self._age += 1
        for moving in (self._stage, self._figure, self._fireworks):
            moving.step()
        if self._age > INPUT_DELAY_TICKS and (
            inputs.pressed & {Control.CONFIRM, Control.BACK} or inputs.mouse.clicked
        ):
            audio.play("confirm")
            return self._back()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self._stage.draw(canvas)
        self._fireworks.draw(canvas)
        self._figure.draw(canvas, FEET)
        entered = ease_out(self._age / 12)
        stamp(canvas, lettering(self._art, "CHAMPION", 140, GOLD), (STORY.centerx, 104), 2 - entered, entered)
        shapes.panel(canvas, STORY)
        for number, line in enumerate(text.wrap(self._story.ending, STORY.width - 56, 28)):
            alpha = ease_out((self._age - 20 - number * LINE_TICKS) / LINE_TICKS)
            text.write(canvas, line, (STORY.x + 28, STORY.y + 22 + 35 * number), 28, PAPER, alpha=alpha)
        shapes.panel(canvas, SCORE)
        self._card.draw(self._art, canvas, SCORE.inflate(-16, 0), self._age)
        shapes.panel(canvas, PROMPT)
        prompt_row(canvas, self._context, [(Control.CONFIRM, "Finish")], PROMPT.center, "center")
