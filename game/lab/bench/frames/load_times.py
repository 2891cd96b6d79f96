"""How long a player waits: for the title, and for long histories and replays."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.content import Content
from game.engine.context import Context, offscreen_context
from game.engine.scene import Back
from game.engine.scene_runner import SceneRunner
from game.fight.replay import MatchPlayback, MatchReplay
from game.fight.roster import load_rules, roster
from game.fight.rules.frame_data import Kit
from game.fight.rules.match import Setup
from game.fight.view.arena import stage_names
from game.fight.view.flow.single_match import exhibition
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench.stopwatch import cost_ms, process_clock, timed
from game.saves import Result, Saves
from game.saves.replay_file import write_replay

Screens = Callable[[Context, int], Mapping[str, Back]]
Row = dict[str, object]

FRAME_MS = 1000 / STEPS_PER_SECOND
HISTORIES = (10, 100, 1000, 10_000)
FIRST_RUN = "none, and no bytecode"
SEEKS = 50

# Runs the real command, but leaves as soon as the first picture has been shown.
FIRST_PICTURE = """
import os
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from game.cli import main
from game.engine.audio import Audio
Audio.start = lambda _: os._exit(0)
main()
"""


def replays(folder: Path, seed: int) -> list[Row]:
    content = Content()
    (first, second, *_), stage, rules = roster(content).values(), stage_names(content)[0], load_rules(content)
    setups = {
        "one blow": Setup((first, second), stage, rules, 1, (1, 1)),
        "one round": Setup((first, second), stage, rules, 1),
        "a usual match": Setup((first, second), stage, rules),
        "the longest": Setup((_harmless(first), _harmless(second)), stage, rules, 3),
    }
    return [
        {"match": name, **_replay_costs(folder, _played_match(content, setup, seed))}
        for name, setup in setups.items()
    ]


def _harmless(kit: Kit) -> Kit:
    """So that every round runs out of time, however busy it is."""
    return replace(kit, moves={key: replace(move, damage=0) for key, move in kit.moves.items()})


def _played_match(content: Content, setup: Setup, seed: int) -> MatchReplay:
    """A match between two adaptive fighters, whose every decision is in the replay."""
    session = exhibition(content, setup, (0, 0), seed)
    while not session.over:
        session.tick()
    return session.replay


def _replay_costs(folder: Path, replay: MatchReplay) -> Row:
    path = folder / "long.replay"
    saving = cost_ms(lambda: write_replay(path, replay.header(), replay))
    opening, playback = timed(MatchPlayback.of_file, path)
    places = np.random.default_rng(0).integers(playback.length, size=SEEKS).tolist()
    return {
        "seconds": round(playback.length / STEPS_PER_SECOND),
        "kilobytes": round(path.stat().st_size / 1000),
        "save_ms": round(saving, 1),
        "open_and_verify_ms": round(opening, 1),
        "worst_seek_ms": round(max(cost_ms(partial(playback.timeline.seek, place)) for place in places), 2),
    }


def histories(folder: Path, screens: Screens, seed: int) -> list[Row]:
    def open_progress(place: Path) -> tuple[float, float]:
        began = process_clock()
        with Saves(place) as saves:
            opening = 1000 * (process_clock() - began)
            context = offscreen_context(saves)
            make = screens(context, seed)["progress"]
            return opening, cost_ms(lambda: SceneRunner(context, make()).draw())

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


def start_ups(folder: Path, runs: int) -> list[Row]:
    def seconds(arguments: str, saves: str) -> float:
        settings = {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "EVENODDS_SAVES": str(folder / saves),
            # An installed game has its bytecode, even if this shell forbids writing it.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        }
        if saves == FIRST_RUN:  # with not even Python's own library compiled
            empty = tempfile.mkdtemp(dir=folder)
            settings |= {"EVENODDS_SAVES": empty, "PYTHONPYCACHEPREFIX": empty}
        code = "from game.cli import main; main()" if arguments == "--help" else FIRST_PICTURE
        command = [sys.executable, "-c", code, *arguments.split()]
        began = time.perf_counter()
        subprocess.run(command, env=os.environ | settings, check=True, capture_output=True)
        return time.perf_counter() - began

    few, many = (f"{matches} matches" for matches in (HISTORIES[0], HISTORIES[-1]))
    seconds("assault", few)  # to write the bytecode
    trials = ("--help", few), ("", few), ("", many), ("", FIRST_RUN), ("fight", few), ("assault", few)
    return [
        {
            "command": f"evenodds {arguments}".strip(),
            "profile": saves,
            "seconds": round(statistics.median(seconds(arguments, saves) for _ in range(runs)), 2),
        }
        for arguments, saves in trials
    ]
