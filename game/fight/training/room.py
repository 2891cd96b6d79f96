"""The training room: a fight with no clock and no knock-outs, which measures the player's attacks."""

from collections import deque
from dataclasses import dataclass
from enum import StrEnum

from game.fight.rules.frame_data import Kit, Move

from ..rules.buttons import Buttons
from ..rules.events import Event, Kind
from ..rules.ruleset import Rules
from ..rules.state import BLOCK, FULL_LIFE, PIXEL, Fight, new_fight
from ..rules.step import step
from .dummy import Dummy

HISTORY = 12  # changes of buttons
HEAL_AFTER = 50  # frames without a hit
SAFE_LIFE = FULL_LIFE // 3  # more than any one hit takes, so that nobody is ever knocked out
LONGEST_STUN = 300  # frames
CLOSE_GAP = 240 * PIXEL


class Spot(StrEnum):
    MIDDLE = "Middle"
    THEIR_CORNER = "Its corner"
    MY_CORNER = "Your corner"


@dataclass
class Held:
    buttons: Buttons
    frames: int = 1


@dataclass
class Meters:
    """Of the player's latest attack."""

    move: Move | None = None
    advantage: int | None = None  # frames by which the player is free first
    blocked: bool = False
    hits: int = 0
    damage: int = 0  # of the whole combo
    best_damage: int = 0


def advantage(fight: Fight) -> int:
    """How much sooner the first fighter can act than the second, if neither presses anything."""
    future, free_at = fight.copy(), [LONGEST_STUN, LONGEST_STUN]
    for frame in range(LONGEST_STUN):
        for fighter in future.fighters:
            if fighter.state <= BLOCK:
                free_at[fighter.side] = min(free_at[fighter.side], frame)
        if max(free_at) <= frame:
            break
        step(future, (0, 0))
    return free_at[1] - free_at[0]


class Room:
    def __init__(self, kits: tuple[Kit, Kit], rules: Rules) -> None:
        self._kits, self._rules = kits, rules
        self.dummy = Dummy()
        self.spot = Spot.MIDDLE
        self.reset()

    def reset(self) -> None:
        """Start afresh. Only the dummy's orders and the spot remain."""
        self.dummy.stop()
        self.dummy.rewind()
        self.fight = new_fight(*self._kits, self._rules, time_limit=0)
        if self.spot is not Spot.MIDDLE:
            left = self._rules.wall - CLOSE_GAP if self.spot is Spot.THEIR_CORNER else -self._rules.wall
            self.fight.p1.x, self.fight.p2.x = left, left + CLOSE_GAP
        self.history: deque[Held] = deque(maxlen=HISTORY)
        self.meters = Meters()
        self._frames_unhurt = 0
        self._restore()

    def allow_motions(self, allowed: bool) -> None:
        """For both sides, since the dummy repeats what the player recorded."""
        self.fight.p1.motions = self.fight.p2.motions = allowed

    def step(self, held: Buttons, dummy_holds: Buttons | None = None) -> list[Event]:
        """`dummy_holds` overrides the dummy's behaviour."""
        if dummy_holds is None:
            dummy_holds = self.dummy.buttons(self.fight, held)
        events = step(self.fight, (0 if self.dummy.recording else held, dummy_holds))
        if self.history and self.history[0].buttons == held:
            self.history[0].frames += 1
        else:
            self.history.appendleft(Held(held))
        for event in events:
            if event.side == 0:
                self._measure(event)
        self._restore()
        return events

    def _measure(self, event: Event) -> None:
        meters = self.meters
        if event.kind is Kind.ATTACK:
            meters.move, meters.advantage = event.move, None
        elif event.kind in (Kind.HIT, Kind.BLOCKED):
            meters.move, meters.advantage = event.move, advantage(self.fight)
            meters.blocked = event.kind is Kind.BLOCKED
            meters.hits, meters.damage = event.combo, event.damage + (meters.damage if event.combo > 1 else 0)
            meters.best_damage = max(meters.best_damage, meters.damage)

    def _restore(self) -> None:
        fighters = self.fight.fighters
        self._frames_unhurt = 0 if any(fighter.combo for fighter in fighters) else self._frames_unhurt + 1
        for fighter in fighters:
            fighter.life = FULL_LIFE if self._frames_unhurt >= HEAL_AFTER else max(fighter.life, SAFE_LIFE)
            if not fighter.move:
                fighter.mana = self._rules.full_mana
