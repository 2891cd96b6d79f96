"""A round between two computer players, with nobody watching."""

from collections.abc import Callable

from ai.fighter import Bot

from ..rules.events import Event
from ..rules.kit import Kit
from ..rules.state import Fight, new_fight
from ..rules.step import step
from .pilot import Pilot

Watcher = Callable[[Fight, list[Event]], None]


def play_round(bots: tuple[Bot, Bot], kits: tuple[Kit, Kit], watch: Watcher | None = None) -> Fight:
    fight = new_fight(*kits)
    first, second = Pilot(bots[0], fight, 0), Pilot(bots[1], fight, 1)
    while not fight.outcome:
        events = step(fight, (first.buttons(), second.buttons()))
        if watch:
            watch(fight, events)
    first.finish()
    second.finish()
    return fight
