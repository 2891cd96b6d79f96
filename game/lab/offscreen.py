"""Run any scene off-screen from a script, and take pictures of it.

A script is a row of steps, such as "wait*30 right*20 down+strong_kick confirm click:640,360 key:ctrl+z".
Controls joined by + are held together, and *N holds them for N frames.
"""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pygame

from game.engine.context import Context, offscreen_context
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import INK
from game.engine.input.controls import Click, Control, Input, Mouse, PlayerInput
from game.engine.scene import Scene
from game.engine.scene_runner import SceneRunner

GUTTER = 4  # px between the pictures of a sheet


def read_script(script: str) -> Iterator[Input]:
    """Each step is a fresh press, even if the step before held the same control."""
    for step in script.split():
        what, _, times = step.partition("*")
        for frame in range(int(times or 1)):
            yield _input(what, first=frame == 0)


def _input(what: str, first: bool) -> Input:
    kind, _, detail = what.partition(":")
    if kind in ("click", "point"):
        x, y = map(int, detail.split(","))
        held = frozenset({Click.LEFT} if kind == "click" else ())
        return Input(mouse=Mouse((x, y), moved=first, held=held, pressed=held if first else frozenset()))
    if kind == "key":
        return Input(keys=(detail.rpartition("+")[2],), shortcuts=(detail,))
    if kind == "type":
        return Input(text=detail)
    controls = frozenset(Control(name) for name in what.split("+") if name != "wait")
    pressed = controls if first else frozenset()
    return Input(controls, pressed, pressed, players=(PlayerInput(controls, pressed, pressed), PlayerInput()))


class OffscreenGame:
    def __init__(self, make: Callable[[Context], Scene], context: Context | None = None) -> None:
        self.context = context or offscreen_context()
        self.runner = SceneRunner(self.context, make(self.context))

    @property
    def scene(self) -> Scene:
        return self.runner.scene

    def play(self, script: str) -> "OffscreenGame":
        for inputs in read_script(script):
            self.runner.step(inputs)
        return self

    def still(self) -> pygame.Surface:
        return self.runner.draw().copy()


def sheet(frames: Sequence[pygame.Surface], columns: int = 4, scale: float = 0.5) -> pygame.Surface:
    small = [pygame.transform.smoothscale_by(frame, scale) for frame in frames]
    across, down = small[0].width + GUTTER, small[0].height + GUTTER
    rows = -(-len(small) // columns)
    whole = opaque((min(columns, len(small)) * across - GUTTER, rows * down - GUTTER))
    whole.fill(INK)
    whole.blits((frame, (n % columns * across, n // columns * down)) for n, frame in enumerate(small))
    return whole


def save(picture: pygame.Surface, path: str | Path) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)
