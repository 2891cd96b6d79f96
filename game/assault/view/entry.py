"""How the rest of the game gets into Assault."""

from pathlib import Path

from game.assault import replay
from game.assault.editor.screen import Editor
from game.assault.modes.campaign import campaign_progress, campaigns
from game.engine.context import Context
from game.engine.scene import Back, Scene

from . import mission_flow, screen_catalog
from .menus.home import AssaultMenu
from .play.replay_viewer import MissionReplayViewer


def menu(context: Context, back: Back) -> Scene:
    return AssaultMenu(context, back)


def start(context: Context, back: Back, *, level: str | None, bot: str | None, seed: int | None) -> Scene:
    """With no level, the first mission of the campaign that has not been won."""
    campaign = campaigns(context.content)[0]
    name = level or campaign_progress(context.profile).next_mission(campaign) or campaign.missions[-1]
    return mission_flow.named_mission(context, name, back, bot, seed).play()


def edit(context: Context, back: Back, path: Path) -> Scene:
    return Editor(context, path, back)


def watch_replay(context: Context, back: Back, path: Path) -> Scene:
    return MissionReplayViewer(context, replay.load_replay(path), back)


def verify_replay(path: Path) -> str:
    mission = replay.verify(replay.load_replay(path))
    outcome = mission.outcome or "unfinished"
    return f"{mission.level.name}: {outcome}, {mission.frame} frames, every checksum matches"


def bench_scenes(context: Context, back: Back, seed: int) -> dict[str, Back]:
    return screen_catalog.scenes(context, back, seed)
