"""Each of Fight's screens by name, played by bots where there is play."""

from collections.abc import Callable
from functools import cache, partial

from game.engine.context import Context
from game.engine.scene import Back, Loading, Scene
from game.engine.widgets.menu import Item
from game.fight.cpu.ghost_file import Ghost
from game.fight.ghosts.learning import examples_in, learn_ghost
from game.fight.modes import opponents
from game.fight.modes.belts import standing
from game.fight.modes.ladders import Arcade
from game.fight.modes.records import Rating
from game.fight.modes.session import MatchSession
from game.fight.replay import MatchPlayback
from game.fight.roster import load_rules, roster
from game.fight.rules.match import Setup
from game.fight.training.combo_trials import trials_for

from .arena import stage_names
from .flow import ghosts, main_menu, single_match
from .flow.ladders import ArcadeRun
from .screens.coach import CoachPage
from .screens.combo_trials import ComboTrialScreen
from .screens.ghosts import GhostPage
from .screens.practice import Practice, PracticeScreen
from .screens.replay_viewer import rerun
from .screens.result_panels import coaching
from .screens.results import MatchResults
from .screens.training import TrainingScreen
from .widgets.result_cards import BeltCard

BOT = "expert"


def every_screen(context: Context, back: Back, seed: int) -> dict[str, Back]:
    kits = list(roster(context.content).values())
    setups = [
        Setup((kits[n % len(kits)], kits[(n + 2) % len(kits)]), stage, load_rules(context.content))
        for n, stage in enumerate(stage_names(context.content))
    ]

    @cache
    def fought() -> MatchSession:
        setup = setups[0]
        sides = (
            opponents.named(context.content, BOT, setup, 0, seed),
            opponents.named(context.content, opponents.ADAPTIVE, setup, 1, seed),
        )
        session = MatchSession(setup, sides, (BOT, "Adaptive"), seed)
        while not session.over:
            session.tick()
        return session

    def results() -> Scene:
        belt = standing(context.content, Rating.of(context.profile))
        return Loading(MatchResults, context, fought(), [Item("Leave", back)], back, BeltCard(belt, belt, ""))

    def arcade(final: bool = False) -> ArcadeRun:
        ladder = Arcade(context.content, kits[0], seed)
        ladder.rung = len(ladder.foes) - 1 if final else 0
        return ArcadeRun(context, ladder, back)

    trials = partial(trials_for, context.content, setups[0].kits, setups[0].rules)

    def coach() -> Scene:
        return Loading(CoachPage, context, fought().replay, 0, coaching(fought(), 0), back)

    @cache
    def ghost() -> Ghost:
        return learn_ghost(context.content, BOT, kits[0].key, *examples_in(fought().replay, 0))

    def takeover() -> Scene:
        playback = MatchPlayback(fought().replay)
        practice = Practice(0, [playback.rounds[0][200:]], [""], ghost().title, ghost().player)
        return Loading(PracticeScreen, context, playback, practice, back)

    options = single_match.MatchOptions(bot=BOT, seed=seed)
    entrances: dict[str, Callable[[Context, Back], Scene]] = {
        "question": main_menu.welcome,
        "lesson offer": main_menu.offer_lesson,
        "menu": main_menu.home,
        "select": single_match.choose_match,
        "lesson": main_menu.lesson,
        "defence lesson": main_menu.defence_lesson,
        "ghosts": ghosts.choose_ghost,
    }
    return {
        **{name: partial(enter, context, back) for name, enter in entrances.items()},
        **{
            f"play {setup.stage}": partial(single_match.match, context, setup, back, options)
            for setup in setups
        },
        "watch": lambda: single_match.watch(context, setups[-1], back, (0, 0), seed),
        "training": partial(Loading, TrainingScreen, context, setups[0], [Item("Leave", back)]),
        "combo trials": lambda: Loading(
            ComboTrialScreen, context, setups[0], trials(), [Item("Leave", back)]
        ),
        "results": results,
        "replay": lambda: rerun(context, fought().replay, back),
        "coach": coach,
        "takeover": takeover,
        "ghost card": lambda: Loading(GhostPage, context, ghost(), [Item("Leave", back)], back),
        "ladder": lambda: arcade().next_opponent(),
        "final": lambda: arcade(final=True).next_opponent(),
        "ending": lambda: arcade().ending(),
    }
