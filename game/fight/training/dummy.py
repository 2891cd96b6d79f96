"""The training dummy. Like anyone, it acts only by pressing buttons."""

from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from game.frame_rate import STEPS_PER_SECOND

from ..rules import buttons as b
from ..rules.commands import COMMANDS
from ..rules.events import Kind
from ..rules.state import BLOCK, GET_UP, KNOCKED_DOWN, Fight, Fighter
from ..rules.step import step

RECORDING_FRAMES = 10 * STEPS_PER_SECOND
GUARD_FRAMES = 30  # that it goes on blocking after a hit


class Behaviour(StrEnum):
    STAND = "Stands"
    CROUCH = "Crouches"
    JUMP = "Jumps"
    BLOCK = "Blocks"
    BLOCK_AFTER_HIT = "Blocks after a hit"  # so only a true combo goes on hitting
    BLOCK_AT_RANDOM = "Blocks at random"  # for learning to see a hit before going on with it
    REPEAT = "Repeats"


class Rising(StrEnum):
    LATE = "Late"
    EARLY = "Early"
    REVERSAL = "With a reversal"
    AT_RANDOM = "At random"


def facing_right(buttons: b.Buttons, fighter: Fighter) -> b.Buttons:
    """Turn buttons to or from how they would be pressed by a fighter who faces right."""
    return buttons if fighter.facing > 0 else b.mirrored(buttons)


@dataclass
class Dummy:
    behaviour: Behaviour = Behaviour.STAND
    recorded: list[b.Buttons] = field(default_factory=list)
    recording: bool = False
    rising: Rising = Rising.LATE
    _place: int = 0
    _guard_frames: int = 0
    _rng: Random = field(default_factory=Random)
    _luck: float = 0.0  # from 0 to 1, drawn afresh between attacks

    def record(self) -> None:
        """Hand the dummy to the player until `stop`, or until the recording is full."""
        self.recorded, self.recording = [], True

    def stop(self) -> None:
        if self.recording:
            self.recording = False
            self.behaviour = Behaviour.REPEAT if any(self.recorded) else Behaviour.STAND

    def rewind(self) -> None:
        self._place = self._guard_frames = 0
        self._rng.seed(0)
        self._luck = 0.0

    def buttons(self, fight: Fight, held: b.Buttons) -> b.Buttons:
        me = fight.p2
        self._guard_frames = GUARD_FRAMES if me.combo else max(0, self._guard_frames - 1)
        if self.recording:
            self.recorded.append(facing_right(held, me))
            return held
        if me.state <= BLOCK and not (fight.p1.move or fight.projectiles):
            self._luck = self._rng.random()
        if me.state >= KNOCKED_DOWN and (rising := self._rise(me)):
            return rising
        if self.behaviour is Behaviour.REPEAT and self.recorded:
            self._place += 1
            return facing_right(self.recorded[(self._place - 1) % len(self.recorded)], me)
        blocks = {Behaviour.BLOCK_AFTER_HIT: self._guard_frames, Behaviour.BLOCK_AT_RANDOM: self._luck < 0.5}
        if blocks.get(self.behaviour, self.behaviour is Behaviour.BLOCK):
            return _right_block(fight)
        return {Behaviour.CROUCH: b.DOWN, Behaviour.JUMP: b.UP}.get(self.behaviour, 0)

    def _rise(self, me: Fighter) -> b.Buttons:
        rising = self._rng.choice(list(Rising)[:-1]) if self.rising is Rising.AT_RANDOM else self.rising
        if rising is Rising.EARLY and me.state is KNOCKED_DOWN and not me.clock:
            return b.UP
        if rising is Rising.REVERSAL and me.state is GET_UP and me.duration - me.clock == 2:
            safe = (key for key, move in me.kit.moves.items() if move.ex and move.invulnerable)
            return COMMANDS[next(safe, "special")].buttons(me.facing)
        return 0


def _right_block(fight: Fight) -> b.Buttons:
    """Block at the player's height, unless only the other block stops what lands in the next frame."""
    usual = b.BLOCK | (b.DOWN if fight.p1.crouching else 0)
    other = usual ^ b.DOWN
    return other if _is_hit(fight, usual) and not _is_hit(fight, other) else usual


def _is_hit(fight: Fight, dummy_holds: b.Buttons) -> bool:
    events = step(fight.copy(), (fight.p1.held, dummy_holds))
    return any(event.kind is Kind.HIT and event.side == 0 for event in events)
