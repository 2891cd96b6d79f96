"""Brings a profile's ghost up to date in another process, so that no frame waits for it."""

import signal
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

from msgspec.structs import replace

from game.content import Content
from game.errors import BadInput
from game.fight.replay import MatchReplay
from game.saves import Saves

from .folder import own_path
from .memory import read_memory, source_of, update_ghost

_Job = tuple[Content, Path, str, MatchReplay, int]

# Its one thread only starts each process and waits for it. Python waits for the thread before it exits.
_queue = ThreadPoolExecutor(1, "ghost")
_running: list[Future[None]] = []


def teach(content: Content, saves: Saves, replay: MatchReplay, side: int) -> None:
    """The present profile's ghost for that side's fighter learns from that side."""
    if path := own_path(saves, replay.setup.kits[side].key):
        _start(saves, (content, path, saves.profile.name, replace(replay, logs=(None, None)), side))


def is_learning() -> bool:
    return not all(each.done() for each in _running)


def has_learned(saves: Saves, replay: MatchReplay, side: int) -> bool:
    with suppress(BadInput):
        if path := own_path(saves, replay.setup.kits[side].key):
            return source_of(replay, side) in read_memory(path).sources
    return False


def _start(saves: Saves, job: _Job) -> None:
    _running[:] = [*(each for each in _running if not each.done()), _queue.submit(_run, saves, job)]


def _run(saves: Saves, job: _Job) -> None:
    process = get_context("spawn").Process(target=_work, args=job)
    with suppress(OSError):
        process.start()
        process.join()
    if process.exitcode != 0:
        saves.notices.say(f"Your ghost could not be saved in {job[1].parent}.")


def _work(content: Content, path: Path, name: str, replay: MatchReplay, side: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C ends the game, which lets this finish
    try:
        update_ghost(content, path, name, replay, side)
    except (OSError, BadInput):
        sys.exit(1)
