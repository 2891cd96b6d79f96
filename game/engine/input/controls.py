"""The names of the controls, and the input of one step."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum, auto

import pygame

from game.engine.graphics.theme import Point


class Control(StrEnum):
    """One key may stand for several of these (J kicks and fires): each screen reads the ones it knows."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()

    FAST_PUNCH = auto()
    STRONG_PUNCH = auto()
    FAST_KICK = auto()
    STRONG_KICK = auto()
    FIREBALL = auto()
    BLOCK = auto()
    THROW = auto()
    SPECIAL = auto()
    SUPER = auto()

    FIRE = auto()
    DASH = auto()
    SHOVE = auto()
    SMOKE = auto()
    NEXT_TARGET = auto()
    GADGET = auto()

    # These cannot be rebound, so that menus always work.
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    OVERLAY = auto()
    PREVIOUS = auto()
    NEXT = auto()
    OPTION = auto()
    REMOVE = auto()


MOVES = (Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
REPEAT_DELAY, REPEAT_EVERY = 22, 6  # frames


def repeats_after(frames_held: int) -> bool:
    """Whether something held this long repeats now, as a key does when typing."""
    return frames_held >= REPEAT_DELAY and (frames_held - REPEAT_DELAY) % REPEAT_EVERY == 0


class Click(IntEnum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3


@dataclass(frozen=True)
class PlayerInput:
    """A tap shorter than a step is both `pressed` and `held` for that step."""

    held: frozenset[Control] = frozenset()
    pressed: frozenset[Control] = frozenset()
    repeated: frozenset[Control] = frozenset()  # pressed, and again and again while held: for menus
    aim: Point | None = None  # the right stick, once it is out of its dead zone

    @property
    def menu_step(self) -> tuple[int, int]:
        """How far a menu's cursor moves in this step: to the right, and down."""
        repeated = self.repeated
        right = (Control.RIGHT in repeated) - (Control.LEFT in repeated)
        return right, (Control.DOWN in repeated) - (Control.UP in repeated)


@dataclass(frozen=True)
class Mouse:
    at: Point = (-1, -1)  # on the canvas
    moved: bool = False
    held: frozenset[int] = frozenset()
    pressed: frozenset[int] = frozenset()
    released: frozenset[int] = frozenset()
    wheel: int = 0  # notches, up being positive

    @property
    def clicked(self) -> bool:
        return Click.LEFT in self.pressed

    def after(self, event: pygame.Event) -> "Mouse":
        """A button stays `held` through the step in which it is `released`, so that a quick click counts."""
        if event.type == pygame.MOUSEMOTION:
            return replace(self, at=event.pos, moved=True)
        if event.type == pygame.MOUSEWHEEL:
            return replace(self, wheel=self.wheel + event.y)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= Click.RIGHT:
            button = {event.button}
            held, pressed, released = self.held | button, self.pressed | button, self.released - button
            return replace(self, at=event.pos, held=held, pressed=pressed, released=released)
        if event.type == pygame.MOUSEBUTTONUP:
            return replace(self, released=self.released | {event.button})
        return self


@dataclass(frozen=True)
class Input(PlayerInput):
    """Every device taken as one player; `players` tells two apart."""

    players: tuple[PlayerInput, PlayerInput] = (PlayerInput(), PlayerInput())
    mouse: Mouse = field(default_factory=Mouse)
    keys: tuple[str, ...] = ()  # keys pressed, by position, such as "w" and "left_shift"
    buttons: tuple[str, ...] = ()  # pad buttons pressed, such as "a" and "lt"
    shortcuts: tuple[str, ...] = ()  # keys pressed or repeating, by their letter: "1", "ctrl+shift+z"
    text: str = ""  # typed while the scene is `typing`

    @property
    def cancelled(self) -> bool:
        """Whether Back or the right mouse button was pressed."""
        return Control.BACK in self.pressed or Click.RIGHT in self.mouse.pressed

    @property
    def active(self) -> bool:
        """Whether anybody is touching anything."""
        mouse = self.mouse
        touched = self.held or self.keys or self.buttons or self.shortcuts or self.text or self.aim
        return bool(touched or mouse.moved or mouse.held or mouse.wheel)
