"""Kills a game during a run. For many kills: python -m tests.assault.run.kills 200"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.assault.modes.run import state
from game.assault.modes.run.records import run_records
from game.assault.view.run.flow import RunFlow
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.lab.offscreen import OffscreenGame
from game.saves import Saves
from tests.assault.shipped import parse


def play_for_ever(folder):
    state.make_stage = lambda *_: parse("PR~")  # one shove wins a stage
    context = offscreen_context(Saves(Path(folder)))
    flow = RunFlow(context, state.Run(7), Quit)
    game = OffscreenGame(lambda _: flow.resume(), context)
    while True:
        stage = flow.run.stage
        while flow.run.stage == stage:
            game.play("shove confirm")
        context.saves.flush()
        print(stage, flow.run.score, flush=True)  # all up to this stage is saved


def kill_and_check(folder, rng):
    """The number of stages that had been won."""
    code = "import sys; from tests.assault.run.kills import play_for_ever; play_for_ever(sys.argv[1])"
    with subprocess.Popen(
        [sys.executable, "-c", code, folder], stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]
    ) as game:
        first = next(line for line in game.stdout if line[:1].isdigit())
        time.sleep(rng.uniform(0, 0.6))
        game.kill()
        won, score = map(int, (first + game.stdout.read()).split()[-2:])
    with Saves(folder) as saves:
        records = run_records(saves.profile)
        (best,) = records.best
        assert records.unfinished == best and len(best.upgrades) >= won - 1
        assert best.stage - 1 in (won, won + 1)
        assert best.score == score if best.stage - 1 == won else best.score > score
        assert saves.profile.history("assault").won in (won, won + 1)
        assert saves.notices.take() == []
    return won


if __name__ == "__main__":
    stages = 0
    for seed in range(int(sys.argv[1])):
        with tempfile.TemporaryDirectory() as scratch:
            stages += kill_and_check(Path(scratch), random.Random(seed))
    print(f"{sys.argv[1]} kills after {stages} stages won in all; none was lost")
