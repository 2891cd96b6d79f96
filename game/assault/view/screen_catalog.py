"""One of every screen, needing no input, for the frame benchmark."""

import tempfile
from dataclasses import replace
from pathlib import Path

from game.assault.editor.screen import Editor
from game.assault.modes.campaign import campaigns
from game.assault.modes.run.state import Run
from game.assault.modes.stress_level import crowd
from game.assault.rules.level import MAX_ENEMIES, MAX_SIDE, Level, Setting
from game.assault.rules.ruleset import load_ruleset
from game.assault.session import MissionSession
from game.engine.context import Context
from game.engine.input.controls import Input
from game.engine.scene import Back, Loading, Scene, loaded

from . import mission_flow
from .menus.campaign import CampaignPage
from .menus.home import AssaultMenu
from .menus.level_lists import OwnPage, PaperPage
from .play.mission_screen import MissionScreen
from .play.replay_viewer import MissionReplayViewer
from .run.flow import RunFlow
from .run.start_page import RunPage

BOT = "veteran"
BUILD = ("volatile", "smoke_trail", "tear_gas", "shockwave", "momentum", "scavenger")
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
        "run": lambda: RunPage(context, back),
        "run, upgrades": RunFlow(context, Run(seed, stage=2, picks=1, route=None), back).resume,
        "run, routes": RunFlow(context, Run(seed, stage=2, route=None), back).resume,
        "run, late stage": RunFlow(context, Run(seed, "scatter", stage=11, upgrades=BUILD), back, BOT).resume,
        "run, boss": RunFlow(context, Run(seed, "launcher", stage=12, upgrades=BUILD), back, BOT).resume,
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
