"""What a frame costs on every screen, and how soon a key shows."""

import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
import pygame

from game.assault.view import entry as assault
from game.engine.context import Context, offscreen_context
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import SIZE
from game.engine.input.controls import Input
from game.engine.input.keyboard import SCANCODES
from game.engine.scene import Back, Quit, Scene
from game.engine.scene_runner import SceneRunner
from game.engine.window import copy_onto
from game.fight.view import entry as fight
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench.frames import load_times
from game.lab.bench.frames.load_times import FRAME_MS, Row, Screens
from game.lab.bench.report import Table
from game.lab.bench.stopwatch import cost_ms
from game.lab.offscreen import read_script
from game.saves import Saves

PLAY_SECONDS = 600  # of each mode, with the overlay and without, shared among its live screens
QUICK_PLAY_SECONDS = 30
OTHER_SECONDS, QUICK_OTHER_SECONDS = 20, 4
BROWSING = "wait*29 down"  # over and over, on each menu
UNTOUCHED = ("demonstration", "fight replay", "assault replay")  # where that would leave, or slow the play
WINDOWS = ((960, 540), SIZE, (1920, 1080), (2560, 1080), (3840, 2160))
SETTLE_FRAMES = 200  # until the round has been called and the controls are live
LONGEST_DELAY = 30  # frames

FRAMES_NOTE = (
    "Processor time of a step and a picture at 1280×720, with saving and garbage collection. load_ms is"
    " the longest frame in which the screen loads, behind the wipe. The other columns leave those out."
)


@dataclass
class Costs:
    """Of each frame, in ms."""

    opening: list[float] = field(default_factory=list)
    open: list[float] = field(default_factory=list)

    def summary(self) -> Row:
        return {
            "frames": len(self.open),
            "median_ms": round(statistics.median(self.open), 2),
            "p99_ms": round(float(np.percentile(self.open, 99)), 2),
            "worst_ms": round(max(self.open), 2),
            "load_ms": round(max(self.opening, default=0)),
            "late": sum(cost > FRAME_MS for cost in self.open),
        }


def run(seed: int, out: Path | None, quick: bool, screens: Screens) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Saves(folder / "screens") as saves:
            costs = dict(_every_screen(offscreen_context(saves), screens, seed, quick))
        yield Table(
            "Frames", [{"screen": label, **one.summary()} for label, one in costs.items()], FRAMES_NOTE
        )
        yield Table("Key press to picture", _delays(screens, seed), "1 is the very next picture.")
        yield Table("Window sizes", _window_sizes(), "Added to each frame where no graphics card scales it.")
        yield Table("Long histories", load_times.histories(folder, screens, seed))
        yield Table("Long Fight replays", load_times.replays(folder, seed), "Processor time.")
        if not getattr(sys, "frozen", False):  # a packaged game has no Python to start
            yield Table(
                "Start-up", load_times.start_ups(folder, 2 if quick else 7), "Wall clock, the median."
            )
    if out:
        _plot({label: one.open for label, one in costs.items()}, out / "frames.png")


def _every_screen(context: Context, screens: Screens, seed: int, quick: bool) -> Iterator[tuple[str, Costs]]:
    makers = screens(context, seed)
    for name, make in makers.items():
        prefix = name.split()[0] + " play"
        if live := name.startswith(prefix):
            seconds = (QUICK_PLAY_SECONDS if quick else PLAY_SECONDS) / sum(
                n.startswith(prefix) for n in makers
            )
        else:
            seconds = QUICK_OTHER_SECONDS if quick else OTHER_SECONDS
        frames = round(seconds * STEPS_PER_SECOND)
        for overlay in (False, True) if live or name.endswith(" replay") else (False,):
            context.settings.overlay = overlay
            yield name + " + overlay" * overlay, time_frames(context, make, frames, name not in UNTOUCHED)


def time_frames(context: Context, make: Back, frames: int, browse: bool = False) -> Costs:
    """If the screen gives way to another, that one is opened, and then this one again."""
    runner, costs = SceneRunner(context, Quit(), live=True), Costs()
    browsing = list(read_script(BROWSING))

    def frame(going_to: Scene | None) -> None:
        if going_to:
            runner.go(going_to)
        else:
            touched = browse and not runner.scene.playing
            runner.step(browsing[len(costs.open) % len(browsing)] if touched else Input())
        runner.draw()

    def open_next(going_to: Scene | None) -> None:
        while going_to or runner.loading:
            costs.opening.append(cost_ms(partial(frame, going_to)))
            going_to = None

    while len(costs.open) < frames:
        open_next(make())
        opened = runner.scene
        while runner.scene is opened and not runner.loading and len(costs.open) < frames:
            costs.open.append(cost_ms(partial(frame, None)))
        open_next(None)
    runner.quit()
    return costs


def _delays(screens: Screens, seed: int) -> list[Row]:
    def title(context: Context) -> SceneRunner:
        return SceneRunner(context, screens(context, seed)["title"]())

    def match(context: Context) -> SceneRunner:
        return SceneRunner(context, fight.start(context, Quit, rank=None, agent="idle", bot=None, seed=seed))

    def mission(context: Context) -> SceneRunner:
        return SceneRunner(context, assault.start(context, Quit, level="paper-figure-1", bot=None, seed=seed))

    trials = (
        ("title", "move", title, "s"),
        ("fight", "fast punch", match, "u"),
        ("fight", "walk", match, "d"),
        ("assault", "fire", mission, "j"),
        ("assault", "walk", mission, "a"),
    )
    return [
        {"screen": name, "key": does, "frames": frames_to_show(start, key)}
        for name, does, start, key in trials
    ]


def frames_to_show(start: Callable[[Context], SceneRunner], key: str) -> int | None:
    """Run a screen twice, press `key` in one, and count the pictures until the two differ."""
    pressed, untouched = start(offscreen_context()), start(offscreen_context())

    def differ() -> bool:
        return pressed.draw().get_buffer().raw != untouched.draw().get_buffer().raw

    for frame in range(-SETTLE_FRAMES, LONGEST_DELAY):
        if frame == 0:
            if differ():
                return None  # they differ by themselves, so nothing can be told
            pressed.handle(pygame.Event(pygame.KEYDOWN, scancode=SCANCODES[key], key=0, mod=0))
        pressed.step()
        untouched.step()
        if frame >= 0 and differ():
            return frame + 1
    return None


def _window_sizes() -> list[Row]:
    canvas = opaque(SIZE)
    rows: list[Row] = []
    for size in WINDOWS:
        show = partial(copy_onto, opaque(size), canvas)
        cost = statistics.median(cost_ms(show) for _ in range(21))
        rows.append({"window": "{}×{}".format(*size), "median_ms": round(cost, 2)})
    return rows


def _plot(times: Mapping[str, list[float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 1 + 0.24 * len(times)), layout="constrained")
    axes = figure.subplots()
    axes.boxplot(
        list(times.values()), orientation="horizontal", whis=(1, 99), sym=".", tick_labels=list(times)
    )
    axes.axvline(FRAME_MS, color="tab:red", linestyle="--")
    axes.set(xlabel="processor time of a frame, ms (whiskers at 1% and 99%; dashed: a whole frame)", xlim=0)
    axes.invert_yaxis()
    figure.savefig(path, dpi=110)
