"""One of every screen, needing no input, for the frame benchmark."""

import tempfile
from dataclasses import replace
from pathlib import Path

from game.assault.editor.screen import Editor
from game.assault.modes.campaign import campaigns
from game.assault.modes.stress_level import crowd
from game.assault.rules.level import MAX_ENEMIES, MAX_SIDE, Level, Setting
from game.assault.rules.ruleset import load_ruleset
from game.assault.session import MissionSession
from game.engine.context import Context
from game.engine.input.controls import Input
from game.engine.scene import Back, Loading, Scene, loaded

from . import mission_flow
from .menus.campaign import CampaignPage
from .menus.endless import EndlessPage
from .menus.home import AssaultMenu
from .menus.level_lists import OwnPage, PaperPage
from .play.mission_screen import MissionScreen
from .play.replay_viewer import MissionReplayViewer

BOT = "veteran"
REPLAY_FRAMES = 1200


def scenes(context: Context, back: Back, seed: int) -> dict[str, Back]:
    campaign, ruleset = campaigns(context.content)[0], load_ruleset(context.content)
    first, last = (
        mission_flow.named_mission(context, name, back, BOT, seed)
        for name in (campaign.missions[0], campaign.missions[-1])
    )

    def play(level: Level) -> Scene:
        return mission_flow.MissionFlow(context, level, back, bot=BOT, seed=seed).play()

    def watching() -> Scene:
        session = MissionSession(context.content, last.level, seed=seed, bot=BOT)
        for _ in range(REPLAY_FRAMES):
            session.step()
        return Loading(MissionReplayViewer, context, session.replay(), back)

    def results() -> Scene:
        scene = loaded(replace(first, bot="still").play())
        while isinstance(scene, MissionScreen):
            scene = scene.step(Input())
        return scene

    def editor() -> Scene:
        with tempfile.TemporaryDirectory() as folder:
            return Editor(context, Path(folder) / "new.txt", back)

    return {
        "menu": lambda: Loading(AssaultMenu, context, back),
        "campaign": lambda: Loading(CampaignPage, context, campaign, back),
        "endless": lambda: EndlessPage(context, back),
        "paper's boards": lambda: Loading(PaperPage, context, back),
        "own levels": lambda: OwnPage(context, back),
        "briefing": last.brief,
        "play": last.play,
        "play, 32 enemies": lambda: play(replace(crowd(ruleset, 28, 16, 32, seed), setting=Setting.TEMPLE)),
        "play, largest board": lambda: play(crowd(ruleset, MAX_SIDE, MAX_SIDE, MAX_ENEMIES, seed)),
        "results": results,
        "replay": watching,
        "editor": editor,
    }
