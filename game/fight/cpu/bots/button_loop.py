"""A player who repeats a few button presses for ever, timed to the frame, and never looks."""

from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import Self

from game.fight.rules import buttons as b
from game.fight.rules.buttons import Buttons
from game.fight.rules.state import Fight

MOST_STEPS = 5
LONGEST_STEP, LONGEST_MASHED_STEP = 90, 5  # frames
_WAYS = (0, 0, b.RIGHT, b.RIGHT, b.LEFT, b.DOWN, b.DOWN, b.DOWN | b.LEFT, b.UP | b.RIGHT, b.UP)
_BUTTONS = (0, 0, 0, b.BLOCK, *(button for button in b.BY_NAME.values() if button & b.ATTACKS))


@dataclass(frozen=True)
class ButtonLoop:
    steps: tuple[tuple[Buttons, int], ...]  # what is held, with right for forward, and for how many frames

    @classmethod
    def random(cls, rng: Random) -> Self:
        longest = rng.choice((LONGEST_STEP, LONGEST_MASHED_STEP))
        return cls(tuple(_random_step(rng, longest) for _ in range(rng.randint(2, MOST_STEPS - 1))))

    def mutated(self, rng: Random) -> Self:
        steps, place, roll = list(self.steps), rng.randrange(len(self.steps)), rng.random()
        held, frames = steps[place]
        if roll < 0.5:
            steps[place] = held, max(1, min(LONGEST_STEP, frames + rng.choice((-8, -4, -2, -1, 1, 2, 4, 8))))
        elif roll < 0.75:
            steps[place] = _random_step(rng)[0], frames
        elif len(steps) < MOST_STEPS and roll < 0.9:
            steps.insert(place, _random_step(rng))
        elif len(steps) > 2:
            del steps[place]
        return type(self)(tuple(steps))

    def controller(self, fight: Fight, side: int) -> "LoopController":
        return LoopController(self, fight, side)

    def __str__(self) -> str:
        """As an input script, such as "down+strong_kick*2 wait*80"."""
        words = {
            name.replace("right", "forward").replace("left", "back"): bit for name, bit in b.BY_NAME.items()
        }
        return " ".join(
            f"{'+'.join(word for word, bit in words.items() if held & bit) or 'wait'}*{frames}"
            for held, frames in self.steps
        )


class LoopController:
    def __init__(self, loop: ButtonLoop, fight: Fight, side: int) -> None:
        self._held = cycle([held for held, frames in loop.steps for _ in range(frames)])
        self._fighter = fight.fighters[side]

    def buttons(self) -> Buttons:
        held = next(self._held)
        return held if self._fighter.facing > 0 else b.mirrored(held)

    def finish(self) -> None:
        """It learns nothing."""


def _random_step(rng: Random, longest: int = LONGEST_STEP) -> tuple[Buttons, int]:
    return rng.choice(_WAYS) | rng.choice(_BUTTONS), round(longest ** rng.random())
