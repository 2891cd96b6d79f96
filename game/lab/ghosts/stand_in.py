"""A bot that presses buttons untidily, as people do, and may have three habits planted in it."""

from dataclasses import dataclass
from random import Random
from typing import Self

from ai.fighter import Bot
from game.fight.cpu.bot_controller import BotController
from game.fight.rules import buttons as b
from game.fight.rules import state as s
from game.fight.rules.buttons import Buttons
from game.fight.rules.state import Fight

_QUARTER_CIRCLE = (b.DOWN, b.DOWN | b.RIGHT, b.RIGHT)
_MOTIONS = {
    b.FIREBALL: _QUARTER_CIRCLE,
    b.SPECIAL: (b.RIGHT, b.DOWN, b.DOWN | b.RIGHT),
    b.SUPER: _QUARTER_CIRCLE * 2,
}
_STRONG = ("stand_strong_punch", "stand_strong_kick", "crouch_strong_punch", "crouch_strong_kick")
EARLY_FRAMES = 5  # before it is free, at which it starts to press


@dataclass(frozen=True)
class Planted:
    """Moves, by their keys. Each is made in `rate` of its chances."""

    combo: str  # chained from any fast attack that hits
    get_up: str
    weakness: str  # a slow attack straight after any block, safe or not
    rate: float

    @classmethod
    def random(cls, rng: Random) -> Self:
        get_up = rng.choice(("throw", "crouch_fast_kick", "stand_fast_punch", *_STRONG))
        return cls(rng.choice(_STRONG), get_up, rng.choice(_STRONG), rng.uniform(0.5, 0.9))


class StandIn:
    """One side of one round. It makes motions, holds and mashes buttons, and presses them early."""

    def __init__(
        self, bot: Bot, fight: Fight, side: int, rng: Random, planted: Planted | None = None
    ) -> None:
        self._controller, self._rng, self._planted = BotController(bot, fight, side), rng, planted
        self._me = fight.fighters[side]
        self._script: list[Buttons] = []  # with right for forward
        self._considered = False  # the planted habit, in the present state

    def buttons(self) -> Buttons:
        self._controller.look()
        self._plant()
        if not self._script:
            held = self._controller.press()
            if not held & b.ATTACKS or self._me.state is s.THROWN:
                return held
            self._script = self._untidy(held & (b.ATTACKS | b.DOWN))
        held = self._script.pop(0)
        return held if self._me.facing > 0 else b.mirrored(held)

    def _untidy(self, held: Buttons) -> list[Buttons]:
        rng, motion = self._rng, _MOTIONS.get(held & b.ATTACKS)
        if motion and self._me.state <= s.BLOCK:
            path = [way for way in motion for _ in range(rng.randint(2, 3))]
            return path + [motion[-1] | b.FAST_PUNCH] * rng.randint(2, 4)
        return [held] * rng.randint(2, 4) + [held & b.DOWN, held] * rng.randint(0, 1)

    def _plant(self) -> None:
        me, planted, key = self._me, self._planted, None
        if planted and me.scored and me.move and me.move.key.startswith(("stand_fast", "crouch_fast")):
            key, presses = planted.combo, 4  # through the hit-stop
        elif planted and me.state in (s.GET_UP, s.BLOCK_STUN) and me.duration - me.clock <= EARLY_FRAMES:
            key, presses = planted.get_up if me.state is s.GET_UP else planted.weakness, 2
        if planted and key and not self._considered and self._rng.random() < planted.rate:
            down = b.DOWN if key.startswith("crouch") else 0
            button = b.BY_NAME[key.partition("_")[2] or key]
            self._script = [down, down | button, down | button] * presses + [down] * 3
        self._considered = key is not None
