"""The main loop: wait, read the devices, step, draw."""

import sys
import time
from typing import Protocol

from game.engine.frame_pacing import Pacer, Vsync
from game.engine.scene_runner import SceneRunner, collect_and_freeze
from game.engine.window import Window
from game.frame_rate import STEPS_PER_SECOND

AWAY_SECONDS = 0.5  # spent outside our own work: the machine slept, or the window was being dragged
STILL_SECONDS = 0.25  # between pictures of a screen on which nothing moves
SWITCH_SECONDS = 0.001  # the longest that a frame waits for another thread to hand over the GIL


class Clock(Protocol):
    def perf_counter(self) -> float: ...
    def time(self) -> float: ...
    def sleep(self, seconds: float, /) -> None: ...


def run(runner: SceneRunner, window: Window, clock: Clock = time) -> None:
    """Play until the player quits."""
    sys.setswitchinterval(SWITCH_SECONDS)
    window.draw(runner.draw())
    window.present()
    runner.context.audio.start()
    collect_and_freeze()
    drawn_at = clock.perf_counter()
    pacer, vsync = Pacer(drawn_at), Vsync()
    while not runner.finished:
        _wait_and_handle_events(runner, window, clock, pacer.deadline)
        now, playing = clock.perf_counter(), runner.scene.playing and not runner.loading
        speed = runner.context.settings.game_speed / 100 if playing else runner.scene.pace or 1
        period = 1 / (STEPS_PER_SECOND * speed)
        steps = pacer.due(now, period)
        for _ in range(steps):
            was_loading = runner.loading
            runner.step()
            if was_loading:  # the time that a load takes is not the player's to make up
                pacer.deadline = max(pacer.deadline, clock.perf_counter())
                break
        window.set_typing(runner.scene.typing)
        if steps and (not runner.still or now - drawn_at > STILL_SECONDS):
            window.draw(runner.draw())
            if _present(window, clock, vsync) and vsync.locked and speed == 1:
                pacer.lock_to(clock.perf_counter(), period)
            drawn_at = now


def _present(window: Window, clock: Clock, vsync: Vsync) -> bool:
    """Show what was drawn, at the last moment before a refresh. Return whether that was waited for."""
    if not window.vsync:
        window.present()
        return False
    vsync.set_rate(window.refresh_rate)
    for _ in range(2):  # the first sleep may overrun the refresh
        if seconds := vsync.wait(clock.perf_counter()):
            clock.sleep(seconds)
    began = clock.perf_counter()
    window.present()
    return vsync.presented(began, clock.perf_counter())


def _wait_and_handle_events(runner: SceneRunner, window: Window, clock: Clock, until: float) -> None:
    began = clock.time()  # the wall clock, since the other may stop while the machine sleeps
    clock.sleep(max(0, until - clock.perf_counter()))
    for event in window.events(let_threads_run=runner.scene.pace is not None):
        runner.handle(event)
    if clock.time() - began > AWAY_SECONDS:
        runner.interrupt()
