"""The next opponent in Arcade or Survival, and the ladder that leads there."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp, ease_out
from game.engine.graphics.particles import Particles
from game.engine.graphics.screen_shake import Shake
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import EDGE, GOLD, HEIGHT, INK, MUTED, PAPER, SIZE, TEAL, WIDTH, Color, mix
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.prompts import prompt_row
from game.fight.modes.ladders import story
from game.fight.rules.match import Setup
from game.fight.view.arena import accent, portrait, stage_title
from game.fight.view.widgets.lettering import lettering, stamp
from game.fight.view.widgets.sides import COLORS, FACINGS, OUTER, across, costumes, face_card

BAND = pygame.Rect(0, 96, WIDTH, 420)
PORTRAIT = (700, BAND.height)
SPLIT = 70  # px that the dividing line leans each way
SLIDE_TICKS = 14
CLASH_AT = 16  # ticks
FIREWORK_TICKS = 22
STREAKS = 9
RUNG_SIZE = (92, 80)
RUNG_PITCH = 128
RUNGS_Y = 592


@dataclass(frozen=True)
class Rung:
    fighter: str
    label: str


class NextOpponent(Scene):
    def __init__(
        self,
        context: Context,
        setup: Setup,
        heading: tuple[str, str],
        ladder: tuple[Sequence[Rung], int],
        begin: Back,
        give_up: Back,
        taunt: str = "",
        stakes: str = "",
    ) -> None:
        """`heading` is for the top left and the top right; `ladder` is the rungs and the present one.

        A fight with `stakes` is a final, and is announced as one.
        """
        self._stakes = stakes
        self._context, self._setup, self._heading, self._begin = context, setup, heading, begin
        self._give_up, self._taunt = give_up, taunt or story(context.content, setup.kits[1]).taunt
        self._rungs, self._rung = ladder
        self._art = context.art("fight")
        self._background = _background(*(accent(self._art, *costume) for costume in costumes(setup)))
        self._sparks, self._shake = Particles(), Shake(context.settings)
        self._dialog: Confirm | None = None
        self._age = 0

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        self._context.audio.music("menu")
        self._sparks.step()
        self._shake.step()
        if self._age == CLASH_AT:
            self._context.audio.play("ko" if self._stakes else "hit_heavy")
            self._shake.add(12)
            self._sparks.burst(BAND.center, 60, GOLD, (4, 20), (20, 50), 4)
        elif self._stakes and self._age > CLASH_AT and self._age % FIREWORK_TICKS == 0:
            at = (self._age * 37 % (WIDTH - 200) + 100, BAND.y + 30 + self._age * 13 % 120)
            self._sparks.burst(at, 36, GOLD, (2, 9), (20, 45), 3)
        if self._dialog and self._dialog.open:
            return self._dialog.step(inputs) or self
        if inputs.cancelled:
            self._dialog = Confirm(self._context, "Give up?", "This run ends here.", "Give up", self._give_up)
        elif Control.CONFIRM in inputs.pressed or inputs.mouse.clicked:
            self._context.audio.play("confirm")
            return self._begin()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        worn = costumes(self._setup)
        canvas.blit(self._background, (0, 0))
        entered = ease_out(self._age / SLIDE_TICKS)
        dx, dy = self._shake.offset
        for side, (fighter, palette) in enumerate(worn):
            self._draw_streaks(canvas, side, accent(self._art, fighter, palette))
            x = across(side, 300 - 600 * (1 - entered) + 14 * ease_out(self._age / 300)) + dx
            text.place(
                canvas, portrait(self._art, fighter, PORTRAIT, palette, FACINGS[side]), (x, BAND.centery)
            )
            words = text.fit(self._setup.kits[side].name.upper(), WIDTH // 2 - 80, 96, "BlackItalic")
            name = lettering(self._art, words, 96, COLORS[side])
            at = (across(side, 50 - 400 * (1 - ease_out((self._age - 5) / SLIDE_TICKS))), BAND.bottom - 20)
            text.place(canvas, name, at, OUTER[side])
            text.write(
                canvas,
                self._heading[side].upper(),
                (across(side, 50), 52),
                34,
                PAPER,
                "BoldItalic",
                OUTER[side],
            )
        self._sparks.draw(canvas)
        landed = clamp((self._age - CLASH_AT + 6) / 6)
        stamp(
            canvas,
            lettering(self._art, "FINAL" if self._stakes else "VS", 170, GOLD),
            (BAND.centerx + dx, BAND.centery + dy),
            3 - 2 * landed,
            landed,
        )
        text.write(
            canvas,
            stage_title(self._context.content, self._setup.stage),
            (WIDTH / 2, 54),
            24,
            MUTED,
            "SemiBold",
            "center",
        )
        taunt = f"“{self._taunt}”"
        text.write(canvas, taunt, (WIDTH - 50, BAND.bottom + 42), 22, PAPER, anchor="midright", alpha=landed)
        text.write(
            canvas, self._stakes, (50, BAND.bottom + 42), 22, GOLD, "SemiBold", "midleft", alpha=landed
        )
        self._draw_ladder(canvas)
        prompt_row(
            canvas, self._context, [(Control.CONFIRM, "Fight"), (Control.BACK, "Give up")], (50, HEIGHT - 32)
        )
        if self._dialog:
            self._dialog.draw(canvas)

    def _draw_streaks(self, canvas: pygame.Surface, side: int, color: Color) -> None:
        for streak in range(STREAKS):
            length, y = 90 + streak * 53 % 170, BAND.y + 20 + streak * 137 % (BAND.height - 40)
            x = (streak * 211 + self._age * (9 + streak % 4 * 4)) % 760 - 220
            near, far = max(0, x - length), min(x, WIDTH // 2 - SPLIT)
            if far > near:
                canvas.fill(mix(color, PAPER, 0.25), (WIDTH - far if side else near, y, far - near, 2))

    def _draw_ladder(self, canvas: pygame.Surface) -> None:
        left = WIDTH / 2 - RUNG_PITCH * (len(self._rungs) - 1) / 2
        canvas.fill(EDGE, (left, RUNGS_Y + 18, WIDTH - 2 * left, 3))
        for number, rung in enumerate(self._rungs):
            at, now = (left + number * RUNG_PITCH, RUNGS_Y + 20), number == self._rung
            text.place(
                canvas,
                face_card(self._art, rung.fighter, 0, RUNG_SIZE, GOLD if now else EDGE, dim=not now),
                at,
            )
            text.write(
                canvas, rung.label, (at[0] - 6, at[1] + 54), 18, GOLD if now else MUTED, "SemiBold", "center"
            )
            if number < self._rung:
                text.place(canvas, lettering(self._art, "K.O.", 34, TEAL), at)
            elif now:
                text.place(canvas, shapes.arrow((0, 1), 16, GOLD), (at[0] + 6, at[1] - 54))


def _background(left: Color, right: Color) -> pygame.Surface:
    background = opaque(SIZE)
    background.fill(INK)
    for color, start in ((left, 0), (right, WIDTH)):
        half = shapes.gradient(BAND.size, ((0, mix(INK, color, 0.25)), (1, mix(INK, color, 0.8))))
        for y in range(BAND.height):
            split = round(WIDTH / 2 + SPLIT * (1 - 2 * y / BAND.height))
            x = min(start, split)
            background.blit(half, (x, BAND.y + y), (x, y, abs(split - start), 1))
    ends = (WIDTH / 2 + SPLIT, BAND.top), (WIDTH / 2 - SPLIT, BAND.bottom)
    pygame.draw.aaline(background, PAPER, *ends, 6)
    for y in (BAND.top - 4, BAND.bottom):
        background.fill(GOLD, (0, y, WIDTH, 4))
    return background
