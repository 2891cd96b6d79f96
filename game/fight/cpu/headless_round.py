"""A round between two computer players, with nobody watching."""

from collections.abc import Callable

from ai.fighter import Bot
from game.fight.rules.events import Event
from game.fight.rules.frame_data import Kit
from game.fight.rules.ruleset import Rules
from game.fight.rules.state import Fight, new_fight
from game.fight.rules.step import step

from .bot_controller import BotController
from .bots.button_loop import ButtonLoop

Player = Bot | ButtonLoop
Watcher = Callable[[Fight, list[Event]], None]


def play_round(
    bots: tuple[Player, Player], kits: tuple[Kit, Kit], rules: Rules, watch: Watcher | None = None
) -> Fight:
    fight = new_fight(*kits, rules)
    first, second = (
        bot.controller(fight, side) if isinstance(bot, ButtonLoop) else BotController(bot, fight, side)
        for side, bot in enumerate(bots)
    )
    while not fight.outcome:
        events = step(fight, (first.buttons(), second.buttons()))
        if watch:
            watch(fight, events)
    first.finish()
    second.finish()
    return fight
