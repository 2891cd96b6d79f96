"""The shipped bots, by name."""

from collections.abc import Callable
from functools import cache, partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ai.fighter import Bot
from game.content import Content

from .humanlike import Changing, HumanlikeBot, Possum
from .simple import Idle, RandomPlayer, StateMachine
from .style import Style, between, random_style

# Generated styles with seeds below this are kept for benchmarks: nothing is trained on them.
FIRST_TRAINING_STYLE = 1000
BY_RISING_SKILL = ("novice", "casual", "regular", "veteran", "expert")  # the benchmarks' yardstick


class Blend(Struct, frozen=True, forbid_unknown_fields=True):
    """The style that is `share` of the way from one to another."""

    between: tuple[str, str]
    share: float


@cache
def styles(content: Content) -> dict[str, Style]:
    found = content.merged("bots.toml", Style)
    for name, blend in content.merged("bot_blends.toml", Blend).items():
        if unknown := set(blend.between) - set(found):
            cause = f"{name} blends {min(unknown)!r}, which is not in bots.toml"
            raise content.fault("bot_blends.toml", cause, name, "between")
        found.setdefault(name, between(found[blend.between[0]], found[blend.between[1]], blend.share))
    return found


@cache
def catalogue(content: Content) -> dict[str, Callable[[Random], Bot]]:
    novice, expert = styles(content)["novice"], styles(content)["expert"]
    return {
        "idle": lambda rng: Idle(),
        "state-machine": StateMachine,
        "random": RandomPlayer,
        **{name: partial(HumanlikeBot, style) for name, style in styles(content).items()},
        "improver": partial(Changing, novice, expert),
        "fader": partial(Changing, expert, novice),
        "possum": partial(Possum, expert),
    }


def repeater(content: Content, habit: str, rng: Random, pause_frames: int | None = None) -> Bot:
    """The one-move bot, with that as its move."""
    style = styles(content)["one-move"]
    far = {"fireball" if habit == "fireball" else "approach": 1.0}
    pause = style.pause_frames if pause_frames is None else pause_frames
    return HumanlikeBot(replace(style, near={habit: 1.0}, far=far, pause_frames=pause), rng)


def generated(style_seed: int, rng: Random) -> Bot:
    return HumanlikeBot(random_style(style_seed), rng)
