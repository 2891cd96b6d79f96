"""The title screen. Left alone, it shows two learning fighters at work."""

import random
from functools import cache, partial

import pygame

from game.assault.view import entry as assault
from game.fight.view import entry as fight
from game.fight.view.arena import Figure, step_together
from game.fight.view.arena.stage import Stage
from game.menus.profiles import ProfileScreen
from game.menus.replays import ReplayBrowser
from game.menus.scenery import STAGE, RingBackdrop
from game.menus.settings import settings_screen
from game.shell import shapes, text
from game.shell.context import Context
from game.shell.easing import ease_out, overshoot
from game.shell.input.controls import Control, Input
from game.shell.scene import Back, Later, Quit, Scene, later
from game.shell.theme import EMBER, GOLD, HEIGHT, INK, PAPER, TEAL, WIDTH, Color
from game.shell.widgets.menu import Item, Menu
from game.shell.widgets.page import MARGIN, Page
from game.shell.widgets.prompts import prompt_row
from game.tempo import STEPS_PER_SECOND

IDLE_FRAMES = 20 * STEPS_PER_SECOND  # before the demonstration starts
SHADE_WIDTH = 620  # px of darkness behind the menu
LOGO_SIZE = 132
FIGURE_SCALE = 1.45
FEET = ((610, 672), (1030, 672))


def furnish(context: Context) -> Context:
    """Give the modes what they need of the menus, and may not import."""
    context.settings_screen, context.backdrop = settings_screen, RingBackdrop()
    return context


class Title(Page):
    def __init__(self, context: Context, index: int = 0) -> None:
        super().__init__(context, "", [], self._to_quit)
        entrances = (
            ("Fight", fight.menu, "One on one, against a fighter who learns you."),
            ("Assault", assault.menu, "Alone, against a squad that plans as one."),
            ("Profile", ProfileScreen, f"Playing as {context.profile.name}."),
            ("Replays", ReplayBrowser, "Watch a match or a mission again."),
            ("Settings", settings_screen, "Sound, screen, comfort and controls."),
        )
        # The way back makes a new title, so that this one's pictures are not held through a match.
        items = [
            Item(label, partial(Later, enter, context, partial(Later, Title, context, number)), hint)
            for number, (label, enter, hint) in enumerate(entrances)
        ] + [Item("Quit", Quit)]
        self.menu = Menu(context, items, (MARGIN, 322), 330, 32)
        self.menu.index = index
        self._stage, self._shade = Stage(STAGE), _shade()
        self._figures = (Figure("sola", scale=FIGURE_SCALE), Figure("toro", scale=FIGURE_SCALE, facing=-1))
        self._age = self._idle = 0
        context.devices.versus = False
        context.audio.crowd(0)
        context.audio.music("menu")

    def _to_quit(self) -> Scene:
        """Going back once too often only points at Quit."""
        self.menu.index = len(self.menu.items) - 1
        return self

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        self._idle = 0 if inputs.active else self._idle + 1
        if self._idle > IDLE_FRAMES:
            back = partial(Later, Title, self.context, self.menu.index)
            return demonstration(self.context, back, random.getrandbits(32))
        self._stage.step()
        step_together(self._figures)
        return super().step(inputs)

    def draw(self, canvas: pygame.Surface) -> None:
        self._stage.draw(canvas)
        for figure, feet in zip(self._figures, FEET, strict=True):
            figure.draw(canvas, feet)
        canvas.blit(self._shade, (0, 0))
        draw_logo(canvas, self._age)
        self.menu.draw(canvas)
        text.write(canvas, self.menu.current.hint, (MARGIN, 626), 22, GOLD, shadow=True)
        prompt_row(canvas, self.context, [((Control.UP, Control.DOWN), "Move"), (Control.CONFIRM, "Choose")])


@later
def demonstration(context: Context, back: Back, seed: int) -> Scene:
    return Demonstration(fight.attract(context, partial(demonstration, context, back, seed + 1), seed), back)


class Demonstration(Scene):
    def __init__(self, bout: Scene, back: Back) -> None:
        self._fight, self._back = bout, back

    def step(self, inputs: Input) -> Scene:
        if inputs.active:
            return self._back()
        following = self._fight.step(inputs)
        return self if following is self._fight else following

    def draw(self, canvas: pygame.Surface) -> None:
        self._fight.draw(canvas)
        text.place(canvas, _word("EVEN", TEAL, 72), (WIDTH / 2 - 4, 70), "midright")
        text.place(canvas, _word("ODDS", EMBER, 72), (WIDTH / 2 + 4, 70), "midleft")
        text.write(canvas, "PRESS ANY BUTTON", (WIDTH / 2, 130), 24, PAPER, "SemiBold", "center", shadow=True)


def draw_logo(canvas: pygame.Surface, age: int) -> None:
    """The two words arrive from opposite sides."""
    away = 1 - overshoot((age + 6) / 26)
    text.place(canvas, _word("EVEN", TEAL, LOGO_SIZE), (MARGIN + 14 - 160 * away, 22), "topleft")
    text.place(canvas, _word("ODDS", EMBER, LOGO_SIZE), (MARGIN - 6 + 160 * away, 128), "topleft")
    tagline = "OPPONENTS THAT MEET YOU AT YOUR LEVEL"
    text.write(
        canvas, tagline, (MARGIN, 280), 21, PAPER, "SemiBold", alpha=ease_out((age + 4) / 30), shadow=True
    )


@cache
def _word(word: str, color: Color, size: int) -> pygame.Surface:
    """Paper letters on a block of colour, which gives them depth."""
    depth = size // 18
    face = text.render(word, size, PAPER, "BlackItalic")
    image = pygame.Surface((face.width + 2 * depth, face.height + 2 * depth), pygame.SRCALPHA)
    image.blit(text.render(word, size, INK, "BlackItalic"), (depth + 3, depth + 3))
    for offset in range(depth, 0, -1):
        image.blit(text.render(word, size, color, "BlackItalic"), (offset, offset))
    image.blit(face)
    return shapes.packed(image)


def _shade() -> pygame.Surface:
    stops = [(0, (*INK, 235)), (0.5, (*INK, 190)), (0.8, (*INK, 60)), (1, (*INK, 0))]
    return shapes.packed(shapes.gradient((SHADE_WIDTH, HEIGHT), stops, across=True))
