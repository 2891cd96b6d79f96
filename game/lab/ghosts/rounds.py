"""Rounds of a generated style, kept as nothing but buttons."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.fight.cpu.headless_round import Watcher
from game.fight.replay import MatchReplay
from game.fight.rules.buttons import Buttons
from game.fight.rules.events import Kind
from game.fight.rules.match import Setup
from game.fight.rules.state import LIFE_POINT, Fight
from game.fight.rules.step import step


class Presser(Protocol):
    def buttons(self) -> Buttons: ...


Seat = Callable[[Fight, int], Presser]  # makes what plays that side of a round


@dataclass(frozen=True)
class Played:
    """What the first side did in some rounds."""

    replay: MatchReplay  # with no checksums
    moves: Counter[str]
    leads: list[float]  # in life, at the end of each round


def play(
    setup: Setup, seats: tuple[Seat, Seat], rounds: int | None = None, watch: Watcher | None = None
) -> Played:
    """That many rounds, or else a match."""
    played = Played(MatchReplay(setup, "0", ("", "")), Counter(), [])
    while len(played.leads) < rounds if rounds else not _decided(played.leads, setup):
        fight = setup.new_round()
        first, second = (seat(fight, side) for side, seat in enumerate(seats))
        while not fight.outcome:
            played.replay.buttons.append((first.buttons(), second.buttons()))
            events = step(fight, played.replay.buttons[-1])
            if watch:
                watch(fight, events)
            for event in events:
                if event.kind is Kind.ATTACK and event.move and not event.side:
                    played.moves[event.move.key] += 1
        played.leads.append((fight.p1.life - fight.p2.life) / LIFE_POINT)
    return played


def _decided(leads: list[float], setup: Setup) -> bool:
    won = sum(lead > 0 for lead in leads)
    return max(won, len(leads) - won) >= setup.rounds_to_win
