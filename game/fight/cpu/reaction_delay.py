"""A computer player's late view of its foe. Nothing here looks at anybody's buttons."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from ai.fighter import Deed, FighterView, MoveData, Sighting
from game.fight.rules import state as s
from game.fight.rules.state import Fight, Fighter

from .observation import BODY_WIDTH, nearest_fireball, trap_of, view_of

_DEEDS = {
    s.ATTACK: Deed.ATTACK,
    s.PREJUMP: Deed.JUMP,
    s.DASH: Deed.DASH,
    s.BLOCK_STUN: Deed.BLOCK,
    s.HIT_STUN: Deed.TAKE_A_HIT,
}


class Glance(NamedTuple):
    foe: FighterView
    foe_x: int
    fireball_x: int | None = None
    foes_trap_x: int | None = None
    own_trap_x: int | None = None


class ReactionDelay:
    """Call `look` once a frame. `glance` and `sightings` are then `delay` frames old."""

    def __init__(self, delay: int, foe_moves: Mapping[str, MoveData]) -> None:
        self.sightings: tuple[Sighting, ...] = ()
        self.foe_attacked_at = 0  # not delayed: it is for the controller, to tell what has been seen
        self._delay, self._foe_moves = delay, foe_moves
        self._glances: deque[Glance] = deque(maxlen=delay + 1)
        self._unseen: deque[Sighting] = deque()
        self._foe_state = s.STAND

    @property
    def glance(self) -> Glance:
        return self._glances[0]

    def look(self, fight: Fight, me: Fighter, foe: Fighter, frozen: bool) -> None:
        """If `frozen`, nothing has moved since the last look."""
        if frozen:
            self._glances.append(self._glances[-1])
        else:
            shots = (
                (nearest_fireball(fight, me), trap_of(fight, foe), trap_of(fight, me))
                if fight.projectiles
                else ()
            )
            self._glances.append(Glance(view_of(fight, foe), foe.x, *shots))
            if not foe.clock:
                self._note_new_state(fight.frame, foe, abs(foe.x - me.x) / BODY_WIDTH)
        while self._unseen and self._unseen[0].frame + self._delay <= fight.frame:
            self.sightings += (self._unseen.popleft(),)

    def _note_new_state(self, frame: int, foe: Fighter, distance: float) -> None:
        deed = Deed.GET_UP if self._foe_state is s.GET_UP else _DEEDS.get(foe.state)
        self._foe_state = foe.state
        if deed is Deed.ATTACK:
            self.foe_attacked_at = frame
        if deed and foe.combo < 2:
            self._unseen.append(
                Sighting(frame, deed, distance, self._foe_moves[foe.move.key] if foe.move else None)
            )
