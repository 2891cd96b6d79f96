"""Watches one side of a fight for what would give a machine away. It judges by the true positions."""

from collections import Counter

from game.fight.cpu.observation import BODY_WIDTH, reach_of_move
from game.fight.rules.events import Event, Kind
from game.fight.rules.state import BLOCK_STUN, Fight

SAMPLE_FRAMES = 60
HOPELESS = 1.0  # body widths beyond an attack's reach


class FighterBehaviour:
    def __init__(self) -> None:
        self.moves: Counter[str] = Counter()
        self.hopeless = 0
        self.distances: list[float] = []  # in body widths, now and then
        self.supers: list[bool] = []  # for each round, whether it used one
        self.longest_lull = (
            0  # frames without attacking or closing in, not counting those spent stunned or down
        )
        self._lull = 0

    def __call__(self, fight: Fight, events: list[Event]) -> None:
        me, foe = fight.fighters
        if fight.frame == 1:
            self.supers.append(False)
        if fight.frame % SAMPLE_FRAMES == 0:
            self.distances.append(abs(foe.x - me.x) / BODY_WIDTH)
        if me.move or me.vx * fight.order > 0 or fight.frame == 1:
            self._lull = 0
        elif me.state < BLOCK_STUN:
            self._lull += 1
            self.longest_lull = max(self.longest_lull, self._lull)
        for event in events:
            if event.kind is Kind.ATTACK and event.side == 0 and event.move and not event.move.parry:
                self.moves[event.move.key] += 1
                self.supers[-1] |= event.move.key == "super"
                self.hopeless += (
                    abs(foe.x - me.x) / BODY_WIDTH > reach_of_move(event.move, foe.kit) + HOPELESS
                )
