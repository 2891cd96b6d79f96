"""The functions by which the menus and the command line open Fight."""

import random
from pathlib import Path

from msgspec.structs import replace

from game.content import Content
from game.engine.context import Context
from game.engine.graphics.theme import Color
from game.engine.scene import Back, Scene
from game.fight.cpu.ghost_file import MAX_UNPACKED_BYTES
from game.fight.ghosts.folder import keep_ghost
from game.fight.ghosts.learning import ghost_named, kit_of
from game.fight.modes.belts import standing
from game.fight.modes.records import Rating, StartingLevel
from game.fight.replay import MatchPlayback, verdict
from game.fight.roster import load_rules, roster
from game.fight.rules.match import Setup
from game.saves import Profile, read_at_most

from . import screen_catalog
from .arena import stage_names
from .flow.main_menu import home, usual_setup, welcome
from .flow.single_match import MatchOptions, exhibition, match
from .screens.replay_viewer import Attract, MatchReplayViewer

SHOW_RANKS = (3, 3)  # strong enough to show off


def menu(context: Context, back: Back) -> Scene:
    return home(context, back) if StartingLevel.of(context.profile).level else welcome(context, back)


def start(
    context: Context, back: Back, *, rank: int | None, agent: str | None, bot: str | None, seed: int | None
) -> Scene:
    setup = usual_setup(context)
    kits = (
        kit_of(context.content, ghost) if (ghost := ghost_named(name)) else kit
        for name, kit in zip((bot, agent), setup.kits, strict=True)
    )
    return match(context, replace(setup, kits=tuple(kits)), back, MatchOptions(rank, agent, bot, seed))


def add_ghost(context: Context, path: Path) -> None:
    """Keep a copy of a file that was dropped on the window, if it is a ghost."""
    ghost = keep_ghost(context.saves, read_at_most(path, MAX_UNPACKED_BYTES), path.name)
    where = "is waiting in Fight, under Ghosts" if context.saves.folder else "is not kept while a bot plays"
    context.toast(f"{ghost.title} {where}.")
    context.audio.play("unlock")


def watch_replay(context: Context, back: Back, path: Path) -> Scene:
    return MatchReplayViewer(context, MatchPlayback.of_file(path), back)


def verify_replay(path: Path) -> str:
    playback = MatchPlayback.of_file(path)
    match, checks = playback.ending, len(playback.replay.checksums)
    return f"{match.setup.title}: {verdict(match)}. {match.fought:,} frames rerun; {checks} checksums agree."


def attract(context: Context, after: Back, seed: int) -> Scene:
    """Two learners, chosen by chance, fight one round."""
    chance = random.Random(seed)
    first, second = chance.sample(list(roster(context.content).values()), 2)
    setup = Setup(
        (first, second), chance.choice(stage_names(context.content)), load_rules(context.content), 1
    )
    return Attract(context, exhibition(context.content, setup, SHOW_RANKS, chance.getrandbits(32)), after)


def bench_scenes(context: Context, back: Back, seed: int) -> dict[str, Back]:
    return screen_catalog.every_screen(context, back, seed)


def belt(profile: Profile, content: Content | None = None) -> tuple[str, Color]:
    earned = standing(content or Content(), Rating.of(profile)).belt
    return f"{earned.name} belt", earned.color
