"""Replays and a ghost for the tests."""

from functools import cache
from itertools import zip_longest

from msgspec.structs import replace

from game.fight.ghosts.learning import examples_in, learn_ghost
from game.fight.replay import MatchReplay
from game.fight.rules.match import Setup
from game.fight.rules.state import PIXEL
from game.fight.training.input_script import parse
from tests.fight.modes.sessions import SOLA, fought
from tests.fight.shipped import CONTENT, RULES

MIRROR = Setup((SOLA, SOLA), "bullring", RULES)


def scripted(first, second="", gap=110):
    """Part of a round, from two input scripts."""
    setup = replace(MIRROR, rules=replace(RULES, starting_gap=gap * PIXEL, starting_mana=RULES.full_mana))
    buttons = [*zip_longest(parse(first + " wait*60"), parse(second, -1), fillvalue=0)]
    return MatchReplay(setup, "0", ("", ""), buttons=buttons)


def ghost_of(replay, side=0):
    return learn_ghost(CONTENT, "Ana", "sola", *examples_in(replay, side))


@cache
def a_ghost():
    return ghost_of(fought().replay)
