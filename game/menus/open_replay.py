"""Plays or verifies a replay file of either mode. Assault is slow to import, so that waits for a need."""

from pathlib import Path

from game.engine.context import Context
from game.engine.scene import Back, Scene, behind_wipe
from game.fight.view import entry as fight
from game.saves import read_header


@behind_wipe
def watch_replay(context: Context, back: Back, path: Path) -> Scene:
    from game.assault.view import entry as assault

    watch = fight.watch_replay if read_header(path).mode == "fight" else assault.watch_replay
    return watch(context, back, path)


def verify_replay(path: Path) -> str:
    from game.assault.view import entry as assault

    verify = fight.verify_replay if read_header(path).mode == "fight" else assault.verify_replay
    return verify(path)
