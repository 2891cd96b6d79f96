"""The shipped bots, by name."""

from collections.abc import Callable
from functools import cache, partial
from random import Random

import assets
from ai.fighter import Bot

from .humanlike import Changing, HumanlikeBot, Possum
from .simple import Idle, RandomPlayer, StateMachine
from .style import Style, between, random_style

# Generated styles with seeds below this are kept for benchmarks: nothing is trained on them.
FIRST_TRAINING_STYLE = 1000
TOWARDS_EXPERT = {"casual": 0.25, "regular": 0.58, "veteran": 0.78}  # shares of the way from the novice
BY_RISING_SKILL = ("novice", *TOWARDS_EXPERT, "expert")


@cache
def styles() -> dict[str, Style]:
    return assets.load("bots.toml", dict[str, Style])


@cache
def catalogue() -> dict[str, Callable[[Random], Bot]]:
    novice, expert = styles()["novice"], styles()["expert"]
    return {
        "idle": lambda rng: Idle(),
        "state-machine": StateMachine,
        "random": RandomPlayer,
        **{name: partial(HumanlikeBot, style) for name, style in styles().items()},
        **{
            name: partial(HumanlikeBot, between(novice, expert, share))
            for name, share in TOWARDS_EXPERT.items()
        },
        "improver": partial(Changing, novice, expert),
        "fader": partial(Changing, expert, novice),
        "possum": partial(Possum, expert),
    }


def generated(style_seed: int, rng: Random) -> Bot:
    return HumanlikeBot(random_style(style_seed), rng)
