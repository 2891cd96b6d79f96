"""The title screen."""

import random
from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, HEIGHT, INK
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Loading, Quit, Scene
from game.engine.widgets.menu import Item, Menu
from game.engine.widgets.page import MARGIN, Page
from game.engine.widgets.prompts import prompt_row
from game.fight.modes.records import Picks
from game.fight.view import entry as fight
from game.fight.view.arena import MenuFighter
from game.fight.view.arena.stage.stage_view import StageView
from game.fight.view.online.flow import online_menu
from game.frame_rate import STEPS_PER_SECOND
from game.menus.attract_mode import demonstration
from game.menus.backdrop import STAGE, RingBackdrop
from game.menus.logo import draw_logo
from game.menus.profiles import ProfileScreen
from game.menus.replay_browser import ReplayBrowser
from game.menus.settings import settings_screen

IDLE_FRAMES = 20 * STEPS_PER_SECOND  # before the demonstration starts
SHADE_WIDTH = 620  # px of darkness behind the menu
FIGURE_SCALE = 1.45
FEET = ((610, 672), (1030, 672))


def install_menus(context: Context) -> Context:
    """Give the context the settings screen and the backdrop, which the modes may not import."""
    context.settings_screen, context.backdrop = settings_screen, RingBackdrop(context.art("fight"))
    return context


class Title(Page):
    def __init__(self, context: Context, index: int = 0) -> None:
        super().__init__(context, "", [], self._to_quit)
        context.reload_mods()
        entrances = (
            ("Fight", fight.menu, "One on one, against a fighter who learns you."),
            ("Assault", _assault_menu, "Alone, against a squad that plans as one."),
            ("Online", online_menu, "Fight a friend, by sending one invitation."),
            ("Profile", ProfileScreen, f"Playing as {context.profile.name}."),
            ("Replays", ReplayBrowser, "Watch a match or a mission again."),
            ("Settings", settings_screen, "Sound, screen, comfort and controls."),
        )
        # The way back makes a new title, since the profile may have changed.
        items = [
            Item(label, partial(Loading, enter, context, partial(Loading, Title, context, number)), hint)
            for number, (label, enter, hint) in enumerate(entrances)
        ] + [Item("Quit", Quit)]
        self.menu = Menu(context, items, (MARGIN, 322), 330, 27)
        self.menu.index = index
        art = context.art("fight")
        self._stage, self._shade = StageView(art, STAGE), _shade()
        self._figures = [
            MenuFighter(art, fighter, scale=FIGURE_SCALE, facing=facing)
            for fighter, facing in zip(Picks().fighters, (1, -1), strict=True)
        ]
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
            back = partial(Loading, Title, self.context, self.menu.index)
            return demonstration(self.context, back, random.getrandbits(32))
        self._stage.step()
        for side, figure in enumerate(self._figures):
            figure.step(may_paint=side == self._age % 2)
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


def _assault_menu(context: Context, back: Back) -> Scene:
    from game.assault.view.entry import menu  # only now, since it would add a quarter to the start-up

    return menu(context, back)


def _shade() -> pygame.Surface:
    stops = [(0, (*INK, 235)), (0.5, (*INK, 190)), (0.8, (*INK, 60)), (1, (*INK, 0))]
    return shapes.packed(shapes.gradient((SHADE_WIDTH, HEIGHT), stops, across=True))
