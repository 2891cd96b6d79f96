"""The ways into Fight. Each imports what it needs when called: a belt's name should not cost an arena."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.fight.belts import standing
from game.fight.progress import Rating, Start
from game.saves import Profile

if TYPE_CHECKING:
    from game.shell.context import Context
    from game.shell.scene import Back, Scene
    from game.shell.theme import Color


def menu(context: Context, back: Back) -> Scene:
    from .modes.menu import home, welcome

    return home(context, back) if Start.of(context.profile).level else welcome(context, back)


def start(
    context: Context, back: Back, *, rank: int | None, agent: str | None, bot: str | None, seed: int | None
) -> Scene:
    from .modes.menu import usual_setup
    from .modes.single import Terms, match

    return match(context, usual_setup(context), back, Terms(rank, agent, bot, seed))


def watch_replay(context: Context, back: Back, path: Path) -> Scene:
    from game.fight.replay import Playback

    from .screens.watch import Rerun

    return Rerun(context, Playback.of_file(path), back)


def verify_replay(path: Path) -> str:
    from game.fight.replay import Playback, verdict

    playback = Playback.of_file(path)
    match, checks = playback.ending, len(playback.replay.checksums)
    return f"{match.setup.title}: {verdict(match)}. {match.fought:,} frames rerun; {checks} checksums agree."


def attract(context: Context, back: Back, seed: int) -> Scene:
    from .modes import tour

    return tour.attract(context, seed)


def bench_scenes(context: Context, back: Back, seed: int) -> dict[str, Back]:
    from .modes import tour

    return tour.every_screen(context, back, seed)


def belt(profile: Profile) -> tuple[str, Color]:
    earned = standing(Rating.of(profile)).belt
    return f"{earned.name} belt", earned.color
