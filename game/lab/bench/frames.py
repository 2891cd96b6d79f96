"""What a frame costs on every screen, how soon a key shows, and how soon the game starts."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

import numpy as np
import pygame

from game.assault.view import entry as assault
from game.fight.view import entry as fight
from game.lab.report import Table
from game.saves import Result, Saves
from game.shell.context import Context, offscreen_context
from game.shell.garbage import Sweeper, full_collections_left_to_sweeper
from game.shell.input.keyboard import SCANCODES
from game.shell.runner import Runner
from game.shell.scene import Back, Quit
from game.shell.theme import SIZE, STEPS_PER_SECOND
from game.shell.window import copy_onto

Screens = Callable[[Context, int], Mapping[str, Back]]
Row = dict[str, object]

FRAME_MS = 1000 / STEPS_PER_SECOND
PLAY_SECONDS = 600  # of each mode, with the overlay and without, shared among its live screens
QUICK_PLAY_SECONDS = 30
OTHER_SECONDS, QUICK_OTHER_SECONDS = 8, 2
WINDOWS = ((960, 540), SIZE, (1920, 1080), (2560, 1080), (3840, 2160))
HISTORIES = (10, 100, 1000, 10_000)
SETTLE_FRAMES = 200  # until the round has been called and the controls are live
LONGEST_DELAY = 30  # frames

# Runs the real command, but leaves as soon as the first picture has been shown.
FIRST_PICTURE = """
import os
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from game.cli import main
from game.shell.audio import Audio
Audio.start = lambda _: os._exit(0)
main()
"""


def run(seed: int, out: Path | None, quick: bool, screens: Screens) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as folder:
        with Saves(Path(folder, "screens")) as saves, full_collections_left_to_sweeper():
            rows, times = _every_screen(offscreen_context(saves), screens, seed, quick)
        note = "Processor time of a step and a picture at 1280×720, with saving and garbage collection."
        yield Table("Frames", rows, note)
        yield Table("Key press to picture", _delays(screens, seed), "1 is the very next picture.")
        yield Table("Window sizes", _window_sizes(), "Added to each frame where no graphics card scales it.")
        yield Table("Long histories", _histories(Path(folder), screens, seed))
        if not getattr(sys, "frozen", False):  # a packaged game has no Python to start
            yield Table("Start-up", _start_ups(Path(folder), 2 if quick else 7), "Wall clock, the median.")
    if out:
        _plot(times, out / "frames.png")


def _cost_ms(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def _every_screen(
    context: Context, screens: Screens, seed: int, quick: bool
) -> tuple[list[Row], dict[str, list[float]]]:
    makers = screens(context, seed)
    rows, times = [], {}
    for name, make in makers.items():
        prefix = name.split()[0] + " play"
        live = name.startswith(prefix)
        if live:
            seconds = (QUICK_PLAY_SECONDS if quick else PLAY_SECONDS) / sum(
                n.startswith(prefix) for n in makers
            )
        else:
            seconds = QUICK_OTHER_SECONDS if quick else OTHER_SECONDS
        for overlay in (False, True) if live else (False,):
            context.settings.overlay = overlay
            label = name + " + overlay" * overlay
            opening, times[label] = time_frames(context, make, round(seconds * STEPS_PER_SECOND))
            rows.append({"screen": label, "open_ms": round(opening), **_summary(times[label])})
    return rows, times


def time_frames(context: Context, make: Back, frames: int) -> tuple[float, list[float]]:
    """The longest that the screen took to open or give way to another, and the cost of each other frame."""
    runner = Runner(context, Quit())
    openings: list[float] = []
    times: list[float] = []
    sweeper = Sweeper()

    def frame() -> None:
        runner.step()
        runner.draw()
        sweeper.after_frame(runner.scene)

    def open_screen() -> None:
        runner.go(make())
        frame()

    scene = None
    while len(times) < frames:
        if runner.scene is not scene:
            openings.append(_cost_ms(open_screen))
            scene = runner.scene
        cost = _cost_ms(frame)
        (times if runner.scene is scene else openings).append(cost)
    runner.quit()
    return max(openings), times


def _summary(times: list[float]) -> Row:
    return {
        "frames": len(times),
        "median_ms": round(statistics.median(times), 2),
        "p99_ms": round(float(np.percentile(times, 99)), 2),
        "worst_ms": round(max(times), 2),
        "late": sum(cost > FRAME_MS for cost in times),
    }


def _delays(screens: Screens, seed: int) -> list[Row]:
    def title(context: Context) -> Runner:
        return Runner(context, screens(context, seed)["title"]())

    def match(context: Context) -> Runner:
        return Runner(context, fight.start(context, Quit, rank=None, agent="idle", bot=None, seed=seed))

    def mission(context: Context) -> Runner:
        return Runner(context, assault.start(context, Quit, level="paper-figure-1", bot=None, seed=seed))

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


def frames_to_show(start: Callable[[Context], Runner], key: str) -> int | None:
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
    canvas = pygame.Surface(SIZE).convert()
    rows: list[Row] = []
    for size in WINDOWS:
        show = partial(copy_onto, pygame.Surface(size).convert(), canvas)
        cost = statistics.median(_cost_ms(show) for _ in range(21))
        rows.append({"window": "{}×{}".format(*size), "median_ms": round(cost, 2)})
    return rows


def _histories(folder: Path, screens: Screens, seed: int) -> list[Row]:
    def open_progress(place: Path) -> tuple[float, float]:
        began = time.process_time()
        with Saves(place) as saves:
            opening = 1000 * (time.process_time() - began)
            context = offscreen_context(saves)
            make = screens(context, seed)["progress"]
            return opening, _cost_ms(lambda: Runner(context, make()).draw())

    rows: list[Row] = []
    for matches in HISTORIES:
        place = folder / f"{matches} matches"
        with Saves(place) as saves:
            for number in range(matches):
                saves.profile.history("fight").add(Result("won", 1 + number % 13, "Sola v Toro"))
        opening, progress = np.median([open_progress(place) for _ in range(5)], axis=0)
        rows.append(
            {"matches": matches, "open_saves_ms": round(opening, 1), "progress_ms": round(progress, 1)}
        )
    return rows


def _start_ups(folder: Path, runs: int) -> list[Row]:
    def seconds(arguments: str, saves: str) -> float:
        quiet = {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "EVENODDS_SAVES": str(folder / saves),
        }
        code = "from game.cli import main; main()" if arguments == "--help" else FIRST_PICTURE
        command = [sys.executable, "-c", code, *arguments.split()]
        began = time.perf_counter()
        subprocess.run(command, env=os.environ | quiet, check=True, capture_output=True)
        return time.perf_counter() - began

    few, many = (f"{matches} matches" for matches in (HISTORIES[0], HISTORIES[-1]))
    return [
        {
            "command": f"evenodds {arguments}".strip(),
            "profile": saves,
            "seconds": round(statistics.median(seconds(arguments, saves) for _ in range(runs)), 2),
        }
        for arguments, saves in (("--help", few), ("", few), ("", many), ("fight", few), ("assault", few))
    ]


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
