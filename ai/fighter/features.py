"""The network's inputs. An attack is described by its frame data alone, so any fighter's will do."""

from bisect import bisect
from collections.abc import Sequence

import numpy as np

from ..adaptive.network import Floats
from . import choices as c
from .actions import Action
from .choices import Choice
from .habits import BLOCK, DASH, JUMP, RECENT, HabitMemory, Moment
from .observation import Aftermath, Deed, MoveData, Observation, Stance, Window
from .plausible import SIGHT_FRAMES
from .situation import Phase

FOOTWORK = (*c.FOOTWORK, c.AIR_DASH, *c.RISES)
MOVE_SIZE, DEED_SIZE = 37, 18
OPTION_SIZE = len(FOOTWORK) + MOVE_SIZE + 5
_HABIT_MOMENTS = (Moment.NEAR, Moment.FAR, Moment.MY_GET_UP, Moment.YOUR_GET_UP)

# A number is spread over the two nearest of its knots, which the network reads more easily than one input.
_KNOTS = {
    "gap": (0, 0.2, 0.4, 0.6, 0.8, 1, 1.25, 1.5, 1.8, 2.2, 2.7, 3.3, 4, 5, 8),
    "their range": (-1, -0.4, -0.1, 0.1, 0.4, 0.8, 1.5),
    "their height": (0, 0.7, 1.3, 1.8, 2.4),
    "their wait": (-12, -6, 0, 3, 6, 10, 15, 22, 35),
    "since their deed": (12, 16, 20, 25, 32, 42, 56, 80, 130),
    "until their next": (-30, -12, -4, 4, 12, 24, 50),
    "fireball": (0, 1.5, 2.2, 2.8, 3.5, 4.5, 6, 9),
    "since its choice": (6, 12, 20, 30, 45, 70),
    "room": (0, 1, 3),
    "their room": (0, 1, 3),
    "weakness": (0, 0.12, 0.3, 0.5, 0.75, 1),
    "their airtime": (0, 6, 10, 14, 18, 24, 32),
    "until they strike": (-12, -4, 0, 3, 6, 10, 16),
    "their trap": (-2, 0, 1, 1.6, 2.5, 4),
    "its trap": (-2, 0, 1, 1.6, 2.5, 4),
}
_ONE_HOTS = (len(Window), len(Aftermath), len(Phase), len(Stance), len(FOOTWORK) + 1)
_PLAIN_SIZE = 37
_LIVE_SIZE = sum(map(len, _KNOTS.values())) + sum(_ONE_HOTS) + _PLAIN_SIZE
STATE_SIZE = _LIVE_SIZE + DEED_SIZE * (2 + len(_HABIT_MOMENTS)) + 1


class Features:
    """For one round, in which the two fighters' moves stay the same."""

    def __init__(self, seen: Observation, memory: HabitMemory) -> None:
        self._memory = memory
        self._moves = {
            airborne: {c.choice_for(move): move for move in seen.moves if move.airborne == airborne}
            for airborne in (False, True)
        }
        self._options = {
            airborne: np.array([_option(choice, moves.get(choice)) for choice in c.CHOICES], np.float32)
            for airborne, moves in self._moves.items()
        }
        self._deeds = {JUMP: _deed(None, jump=True), DASH: _deed(None, dash=True)}
        self._deeds |= {c.choice_for(m).label: _deed(m) for m in seen.foe_moves if not m.airborne}
        self._kits = (*_kit(seen.moves), *_kit(seen.foe_moves))
        self._state = np.zeros(STATE_SIZE, np.float32)
        self._slow = self._state[_LIVE_SIZE:-1].reshape(-1, DEED_SIZE)  # its last move, theirs, and habits
        self._chosen, self._chose_at = c.WAIT, 0
        self._acted_at, self._period, self._read = -1000, 1000, 0  # of the foe's deeds
        for moment in Moment:
            self.recount(moment)

    def recount(self, moment: Moment) -> None:
        """Call when the memory has a new deed for `moment`."""
        recent = self._memory.recent(moment)
        if moment is Moment.MY_ATTACK:
            self._state[-1] = recent.count(BLOCK) / RECENT
            return
        rows = [self._deeds[deed] for deed in recent if deed in self._deeds]
        self._slow[2 + _HABIT_MOMENTS.index(moment)] = np.sum(rows, 0) / RECENT if rows else 0

    def chose(self, choice: Choice, seen: Observation) -> None:
        move = self._moves[seen.window is Window.AIR].get(choice)
        if move or choice is not self._chosen:
            self._slow[0] = _deed(move)
        self._chosen, self._chose_at = choice, seen.frame

    def options(self, seen: Observation, distance: float, allowed: Sequence[int]) -> Floats:
        rows = self._options[seen.window is Window.AIR].take(allowed, 0)
        attack, reach, startup = rows[:, -1], rows[:, -2], rows[:, -4]
        spare = (reach - distance) * attack
        rows[:, -3], rows[:, -2] = np.tanh(4 * spare), np.tanh(spare)
        # The frames to spare before the foe lands or can act: links, juggles and punishes turn on them.
        wait = seen.foe.airtime or seen.foe.busy
        early = (wait - SIGHT_FRAMES - startup) * attack if wait else 0 * attack
        rows[:, -5], rows[:, -4] = np.tanh(early / 3), np.tanh(early / 14)
        return rows

    def state(self, seen: Observation, distance: float, phase: Phase, weakness: float) -> Floats:
        self._follow(seen)
        me, foe, since = seen.me, seen.foe, seen.frame - self._acted_at
        fireball = seen.fireball_distance
        numbers = (
            distance - seen.reach.touching,
            distance - seen.foe_reach.longest,
            foe.height,
            foe.busy - SIGHT_FRAMES if foe.busy else None,
            since,
            self._period - since,
            fireball,
            seen.frame - self._chose_at,
            seen.room_behind,
            seen.foe_room_behind,
            weakness,
            foe.airtime - SIGHT_FRAMES if foe.airtime else None,
            foe.strikes_in - SIGHT_FRAMES if foe.winding_up else None,
            seen.trap_distance,
            seen.foe_trap_distance,
        )
        row = [0.0] * (_LIVE_SIZE - _PLAIN_SIZE)
        start = 0
        for number, knots in zip(numbers, _KNOTS.values(), strict=True):
            if number is not None:
                above = min(max(bisect(knots, number), 1), len(knots) - 1)
                share = min(max((number - knots[above - 1]) / (knots[above] - knots[above - 1]), 0), 1)
                row[start + above - 1], row[start + above] = 1 - share, share
            start += len(knots)
        last = FOOTWORK.index(self._chosen) if self._chosen in FOOTWORK else len(FOOTWORK)
        for place, size in zip(
            (seen.window - 1, seen.aftermath, phase - 1, foe.stance - 1, last), _ONE_HOTS, strict=True
        ):
            row[start + place] = 1
            start += size
        row += (
            *(me.life / 100, me.mana, me.can_fireball, me.can_special, me.fireball_out),
            *(me.crouching, me.height / 2, me.rising, me.speed * 10),
            *(foe.life / 100, foe.can_fireball, foe.can_special, foe.can_super, foe.crouching),
            *(foe.rising, foe.speed * 10, foe.winding_up, foe.attack is not None, foe.fireball_out),
            *(min(seen.distance - seen.reach.touching, 4) / 2, seen.reach.touching - 1),
            *(seen.reach.longest - seen.foe_reach.longest, seen.reach.longest - 2.4),
            distance < seen.foe_reach.standing[Action.THROW] + 0.2,
            *(min(foe.combo, 6) / 3, foe.mana, me.mana >= 1 / 3, foe.mana >= 1 / 3, foe.move is Action.PARRY),
            *self._kits,
        )
        self._state[:_LIVE_SIZE] = row
        return self._state.copy()

    def _follow(self, seen: Observation) -> None:
        for sighting in seen.sightings[self._read :]:
            if sighting.deed <= Deed.DASH:
                self._period, self._acted_at = sighting.frame - self._acted_at, sighting.frame
                self._slow[1] = _deed(sighting.move, sighting.deed is Deed.JUMP, sighting.deed is Deed.DASH)
        self._read = len(seen.sightings)


def _option(choice: Choice, move: MoveData | None) -> list[float]:
    """The last five are filled in for each decision, from the start-up, the reach and whether it attacks."""
    if move is None:
        return [*(choice is other for other in FOOTWORK), *[0.0] * (MOVE_SIZE + 5)]
    return [
        *[0.0] * len(FOOTWORK),
        *(
            min(move.startup, 30) / 10,
            move.startup <= 5,
            min(move.active, 20) / 10,
            min(move.recovery, 60) / 25,
        ),
        *(move.damage / 8, move.on_hit / 10, max(move.on_block, -30) / 12, move.on_block > -6),
        *(move.bottom / 1.5, move.top / 2.5, move.advance * 10, move.mana, min(move.reach, 4) - 2),
        *(move.crouching, move.airborne, move.low, move.overhead, move.throw, move.projectile),
        *(move.knocks_down, move.leaps, move.invulnerable, move.anti_air),
        move.action is Action.SUPER,
        *(move.launches, move.armour, move.parry, move.grab, move.swaps_sides, move.trap, move.dives),
        *(move.ducks, move.leads_on, choice in c.FOLLOW_UPS, move.shot_speed * 8, move.on_block > 0),
        move.on_hit > 4,
        *(0.0, move.startup, 0.0, move.reach, not move.parry),
    ]


def _kit(moves: Sequence[MoveData]) -> list[bool]:
    """What sort of fighter has these moves."""
    return [any(getattr(move, trait) for move in moves) for trait in ("grab", "trap", "dives", "launches")]


def _deed(move: MoveData | None, jump: bool = False, dash: bool = False) -> list[float]:
    if move is None:
        return [jump, dash, *[0.0] * (DEED_SIZE - 2)]
    return [
        *(0.0, 0.0, 1.0, move.low, move.throw, move.projectile, move.invulnerable, move.anti_air),
        *(
            min(move.startup, 20) / 10,
            max(move.on_block, -20) / 12,
            min(move.reach, 4) - 2,
            move.bottom / 1.5,
        ),
        *(move.overhead, move.parry, move.armour > 0, move.launches, move.grab, move.leads_on),
    ]
