"""The ways into Fight."""

import random
from pathlib import Path

from game.fight.belts import standing
from game.fight.match import Setup
from game.fight.progress import Rating, Start
from game.fight.replay import Playback, verdict
from game.fight.roster import roster
from game.saves import Profile
from game.shell.chores import breathe
from game.shell.context import Context
from game.shell.scene import Back, Scene
from game.shell.theme import Color

from .arena import STAGES
from .modes import tour
from .modes.menu import home, usual_setup, welcome
from .modes.single import Terms, exhibition, match
from .screens.watch import Attract, Rerun

SHOW_RANKS = (3, 3)  # strong enough to show off


def menu(context: Context, back: Back) -> Scene:
    return home(context, back) if Start.of(context.profile).level else welcome(context, back)


def start(
    context: Context, back: Back, *, rank: int | None, agent: str | None, bot: str | None, seed: int | None
) -> Scene:
    return match(context, usual_setup(context), back, Terms(rank, agent, bot, seed))


def watch_replay(context: Context, back: Back, path: Path) -> Scene:
    return Rerun(context, Playback.of_file(path, breathe), back)


def verify_replay(path: Path) -> str:
    playback = Playback.of_file(path)
    match, checks = playback.ending, len(playback.replay.checksums)
    return f"{match.setup.title}: {verdict(match)}. {match.fought:,} frames rerun; {checks} checksums agree."


def attract(context: Context, after: Back, seed: int) -> Scene:
    """Two learners, chosen by chance, fight one round."""
    chance = random.Random(seed)
    first, second = chance.sample(list(roster().values()), 2)
    setup = Setup((first, second), chance.choice(STAGES), 1)
    return Attract(context, exhibition(setup, SHOW_RANKS, chance.getrandbits(32)), after)


def bench_scenes(context: Context, back: Back, seed: int) -> dict[str, Back]:
    return tour.every_screen(context, back, seed)


def belt(profile: Profile) -> tuple[str, Color]:
    earned = standing(Rating.of(profile)).belt
    return f"{earned.name} belt", earned.color
