"""The paper's two scripted players, and one who does nothing."""

from random import Random

from ai.fighter import Action, Observation, Stance, Window
from ai.fighter import choices as c
from ai.fighter.choices import Intent
from ai.fighter.paper import PaperFighter


class Idle:
    def act(self, seen: Observation) -> Action:
        return Action.STAND


class RandomPlayer:
    """Any of the paper's 13 actions, with equal chances."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._intent = Intent()

    def act(self, seen: Observation) -> Action:
        if self._intent.holds(seen):
            return self._intent.carry_on(seen)
        return self._intent.begin(self._pick(seen), seen)

    def _pick(self, seen: Observation) -> c.Choice:
        return self._rng.choice(PaperFighter.choices)


class StateMachine(RandomPlayer):
    """The classic script: defend if attacked, strike if in reach, else throw a fireball or chase."""

    DANGER_RANGE = 3.5  # body widths
    BLOCK_CHANCE = 0.6
    PAUSE_CHANCE = 0.5

    def _pick(self, seen: Observation) -> c.Choice:
        rng, foe = self._rng, seen.foe
        if seen.window is not Window.GROUND:
            return c.STRONG_KICK if seen.window is Window.AIR and seen.in_reach else c.WAIT
        if seen.fireball_distance is not None and seen.fireball_distance < self.DANGER_RANGE:
            return rng.choice((c.BLOCK, c.JUMP_IN))
        if foe.attack and seen.distance < self.DANGER_RANGE and rng.random() < self.BLOCK_CHANCE:
            return c.BLOCK_LOW if foe.crouching else c.BLOCK
        if foe.stance is Stance.KNOCKED_DOWN or rng.random() < self.PAUSE_CHANCE:
            return c.WAIT
        if in_reach := [choice for choice in c.STANDING_NORMALS if choice.action in seen.in_reach]:
            return rng.choice(in_reach)
        return c.FIREBALL if seen.me.can_fireball and seen.distance > self.DANGER_RANGE else c.APPROACH
