"""Kills a game during an Endless run. For a long run: python -m tests.assault.endless_kills 200"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.assault.modes import endless
from game.assault.view.mission_flow import EndlessFlow
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.lab.offscreen import OffscreenGame
from game.saves import Saves
from tests.assault.shipped import parse


def play_for_ever(folder):
    endless.generate = lambda *_: parse("PR~")  # one shove wins a stage
    context = offscreen_context(Saves(Path(folder)))
    flow = EndlessFlow(context, 7, Quit)
    game = OffscreenGame(lambda _: flow.play(), context)
    while True:
        stage = flow.run.stage
        while flow.run.stage == stage:
            game.play("shove confirm")
        context.saves.flush()
        print(stage, flow.run.score, flush=True)  # all up to this stage is saved


def kill_and_check(folder, rng):
    """The number of stages that had been won."""
    code = "import sys; from tests.assault.endless_kills import play_for_ever; play_for_ever(sys.argv[1])"
    with subprocess.Popen(
        [sys.executable, "-c", code, folder], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as game:
        first = next(line for line in game.stdout if line[:1].isdigit())
        time.sleep(rng.uniform(0, 0.3))
        game.kill()
        won, score = map(int, (first + game.stdout.read()).split()[-2:])
    with Saves(folder) as saves:
        (best,) = endless.high_scores(saves.profile)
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
