"""How the rest of the game gets into Assault."""

from pathlib import Path

from game.assault import replay
from game.assault.campaign import CAMPAIGN, campaign_progress
from game.assault.editor.scene import Editor
from game.shell.chores import breathe
from game.shell.context import Context
from game.shell.scene import Back, Scene

from . import outings, samples
from .menus.home import Home
from .play.watching import Watching


def menu(context: Context, back: Back) -> Scene:
    return Home(context, back)


def start(context: Context, back: Back, *, level: str | None, bot: str | None, seed: int | None) -> Scene:
    """With no level, the first mission of the campaign that has not been won."""
    name = level or campaign_progress(context.profile).next_mission or CAMPAIGN[-1]
    return outings.mission(context, name, back, bot, seed).play()


def edit(context: Context, back: Back, path: Path) -> Scene:
    return Editor(context, path, back)


def watch_replay(context: Context, back: Back, path: Path) -> Scene:
    return Watching(context, replay.load_replay(path, breathe), back)


def verify_replay(path: Path) -> str:
    mission = replay.verify(replay.load_replay(path))
    outcome = mission.outcome or "unfinished"
    return f"{mission.level.name}: {outcome}, {mission.frame} frames, every checksum matches"


def bench_scenes(context: Context, back: Back, seed: int) -> dict[str, Back]:
    return samples.scenes(context, back, seed)
