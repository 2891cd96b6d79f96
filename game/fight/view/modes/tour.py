"""Each of Fight's screens by name, played by bots where there is play."""

from collections.abc import Callable
from functools import cache, partial

from game.fight import corners
from game.fight.belts import standing
from game.fight.bout import Bout
from game.fight.ladders import Arcade
from game.fight.match import Setup
from game.fight.progress import Rating
from game.fight.roster import roster
from game.shell.context import Context
from game.shell.scene import Back, Later, Scene
from game.shell.widgets.menu import Item

from ..arena import STAGES
from ..cards import BeltCard
from ..screens.results import Results
from ..screens.training import Training
from ..screens.watch import rerun
from . import menu, single
from .runs import ArcadeRun

BOT = "expert"


def every_screen(context: Context, back: Back, seed: int) -> dict[str, Back]:
    kits = list(roster().values())
    setups = [
        Setup((kits[n % len(kits)], kits[(n + 2) % len(kits)]), stage) for n, stage in enumerate(STAGES)
    ]

    @cache
    def fought() -> Bout:
        setup = setups[0]
        sides = corners.named(BOT, setup, 0, seed), corners.named(corners.ADAPTIVE, setup, 1, seed)
        bout = Bout(setup, sides, (BOT, "Adaptive"), seed)
        while not bout.over:
            bout.tick()
        return bout

    def results() -> Scene:
        belt = standing(Rating.of(context.profile))
        return Later(Results, context, fought(), [Item("Leave", back)], back, BeltCard(belt, belt, ""))

    def arcade() -> ArcadeRun:
        return ArcadeRun(context, Arcade(kits[0], seed), back)

    terms = single.Terms(bot=BOT, seed=seed)
    entrances: dict[str, Callable[[Context, Back], Scene]] = {
        "question": menu.welcome,
        "lesson offer": menu.offer_lesson,
        "menu": menu.home,
        "select": single.choose_match,
        "lesson": menu.lesson,
    }
    return {
        **{name: partial(enter, context, back) for name, enter in entrances.items()},
        **{f"play {setup.stage}": partial(single.match, context, setup, back, terms) for setup in setups},
        "watch": lambda: single.watch(context, setups[-1], back, (0, 0), seed),
        "training": partial(Later, Training, context, setups[0], [Item("Leave", back)]),
        "results": results,
        "replay": lambda: rerun(context, fought().replay, back),
        "ladder": lambda: arcade().face_off(),
        "ending": lambda: arcade().ending(),
    }
