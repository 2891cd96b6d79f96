"""Kills a game that does nothing but save. For a long run: python -m tests.saves.kills 200"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.saves import ReplayHeader, Saves, read_replay
from tests.saves.samples import Counter, learn, learned

TABLE_BYTES = 300_000


def table_for(number):
    return random.Random(number).randbytes(TABLE_BYTES)


def save_for_ever(folder):
    saves = Saves(Path(folder))
    number = saves.profile.get("counter", Counter).count
    while True:
        print(number, flush=True)  # all up to this one is saved
        number += 1
        learn(saves.profile, lambda _, number=number: table_for(number))
        saves.settings.music_volume = number % 100
        saves.save_settings()
        saves.replays.add(ReplayHeader("fight", str(number)), table_for(number)[:20_000])
        saves.profile.put("counter", Counter(number))
        saves.flush()


def kill_and_check(folder, rng):
    """Whether the kill cut a write short."""
    code = "import sys; from tests.saves.kills import save_for_ever; save_for_ever(sys.argv[1])"
    with subprocess.Popen(
        [sys.executable, "-c", code, folder], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as game:
        first = game.stdout.readline()
        time.sleep(rng.uniform(0, 0.08))
        game.kill()
        finished = int((first + game.stdout.read()).split()[-1])
    unfinished = [*folder.glob("*-journal"), *folder.rglob("*.draft")]
    with Saves(folder) as saves:
        whole = [number for number in (finished, finished + 1) if number]
        nothing_yet = finished == 0
        assert saves.profile.get("counter", Counter).count in (finished, finished + 1)
        assert learned(saves.profile) in [*map(table_for, whole), *[b""] * nothing_yet]
        assert saves.settings.music_volume in [number % 100 for number in whole] or nothing_yet
        for path, header in saves.replays.newest_first():
            assert read_replay(path, bytes)[1] == table_for(int(header.title))[:20_000]
    assert saves.notices.take() == []
    for path in unfinished:
        path.unlink(missing_ok=True)
    return bool(unfinished)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        cut_short = [kill_and_check(Path(scratch), random.Random(seed)) for seed in range(int(sys.argv[1]))]
    print(f"{len(cut_short)} kills, {sum(cut_short)} in the middle of a write; every save opened whole")
