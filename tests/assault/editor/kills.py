"""Kills an editor in the middle of a stroke. For a long run: python -m tests.assault.editor.kills 200"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.assault.view import entry
from game.engine.input.controls import Control, Input
from game.engine.scene import Quit
from game.frame_rate import STEPS_PER_SECOND
from game.lab.offscreen import OffscreenGame
from tests.assault.shipped import (
    read_level,
)

SIDE = 64
COMMENT = "# drawn by Ann\n"
FRAMES_A_TILE = 10
SAVE_EVERY = 100  # tiles
HELD = frozenset({Control.CONFIRM})


def editing(path):
    return OffscreenGame(lambda context: entry.edit(context, Quit, path))


def draw_for_ever(path):
    """Paint wall row by row, in strokes that end only for a save. Prints the number of tiles painted."""
    game = editing(Path(path))
    for tile in range(1, SIDE * (SIDE - 1)):
        across = Control.LEFT if tile // SIDE % 2 else Control.RIGHT
        move = frozenset({across if tile % SIDE else Control.DOWN})
        game.runner.step(Input(HELD | move, HELD | move, move))
        print(tile, flush=True)
        for _ in range(FRAMES_A_TILE - 1):
            game.runner.step(Input(HELD))
        if tile % SAVE_EVERY == 0:
            game.play("key:ctrl+s")


def kill_and_check(folder, rng):
    """The seconds of drawing that the kill lost."""
    path = Path(tempfile.mkdtemp(dir=folder)) / "yard.txt"
    path.write_text(COMMENT + "\n".join(["P".ljust(SIDE, "."), *["." * SIDE] * (SIDE - 1)]))
    code = "import sys; from tests.assault.editor.kills import draw_for_ever; draw_for_ever(sys.argv[1])"
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(
        [sys.executable, "-c", code, path],
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[3],
        env=environment,
    ) as editor:
        lines = [editor.stdout.readline() for _ in range(rng.randint(40, 2 * SAVE_EVERY + 10))]
        time.sleep(rng.uniform(0, 0.01))
        editor.kill()
        painted = int(b"".join([*lines, editor.stdout.read()]).split()[-1])
    assert path.read_text().startswith(COMMENT) and read_level(path).player == (0, 0)
    game = editing(path)
    # A kill just after a save leaves an older draft too. The file, which is offered first, is then the newer.
    kept = len(game.scene.draft.level.find("X"))
    lost = max(0, painted - kept) * FRAMES_A_TILE / STEPS_PER_SECOND
    assert lost <= 5
    return lost


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        losses = [kill_and_check(scratch, random.Random(seed)) for seed in range(int(sys.argv[1]))]
    print(f"{len(losses)} kills; the worst lost {max(losses):.2f} s of drawing")
