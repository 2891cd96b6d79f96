"""The base class of every screen, and the scenes that load the next one or quit."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec

import pygame

from game.engine.graphics.theme import INK
from game.engine.input.controls import Input

P = ParamSpec("P")


class Scene(ABC):
    @abstractmethod
    def step(self, inputs: Input) -> "Scene":
        """Advance a sixtieth of a second. Return `self` to stay, or another scene to go there."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface) -> None:
        """Paint the whole canvas and change nothing: a step may be drawn once, twice or never."""

    def interrupt(self) -> None:  # noqa: B027
        """The window lost focus, a pad came or went, or the machine slept: pause any live play."""

    def leave(self) -> None:  # noqa: B027
        """The scene is ending, for another or because the game is quitting or has crashed: save."""

    @property
    def unsaved(self) -> str:
        """A sentence on what quitting now would lose, if anything. The player is then asked first."""
        return ""

    @property
    def playing(self) -> bool:
        """Whether rules are running for a player, so that the game speed setting applies."""
        return False

    @property
    def pace(self) -> float | None:
        """For a scene that keeps time with another machine: its speed, near 1. It runs on unfocused."""
        return None

    @property
    def resting(self) -> bool:
        """Whether nothing moves unless a player acts, as when paused, so that drawing can be rare."""
        return False

    @property
    def typing(self) -> bool:
        """Whether keys should arrive as `Input.text`, and letters stop being controls."""
        return False


class Quit(Scene):
    """Go here to close the game."""

    def step(self, inputs: Input) -> Scene:
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)


class Loading(Scene):
    """Go here for a scene that is slow to make: the wipe closes, `make` is called, and the wipe opens."""

    def __init__(self, make: Callable[P, Scene], *args: P.args, **named: P.kwargs) -> None:
        self._make = partial(make, *args, **named)

    def step(self, inputs: Input) -> Scene:
        return self._make()

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)


def behind_wipe(make: Callable[P, Scene]) -> Callable[P, Scene]:
    """Decorates a function whose scene is slow to make."""
    return wraps(make)(lambda *args, **named: Loading(make, *args, **named))


def loaded(scene: Scene) -> Scene:
    """`scene`, or the one that it stands for."""
    while isinstance(scene, Loading):
        scene = scene.step(Input())
    return scene


# How a mode returns to a screen that it may not import.
Back = Callable[[], Scene]
