"""Matches for the tests: played by bots, or from input scripts."""

from functools import cache
from itertools import zip_longest

from game.fight.modes import opponents
from game.fight.modes.match_stats import StatsCounter
from game.fight.modes.session import MatchSession
from game.fight.roster import kit_named
from game.fight.rules.match import Phase, Setup
from game.fight.rules.state import PIXEL, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse
from tests.fight.shipped import CONTENT, RULES

SOLA, TORO = kit_named(CONTENT, "sola"), kit_named(CONTENT, "toro")
SETUP = Setup((SOLA, TORO), "bullring", RULES)
SHORT = Setup((SOLA, TORO), "bullring", RULES, life=(1500, 1500))


def finish(session):
    while not session.over:
        session.tick()
    return session


def run_until(session, phase):
    while session.match.phase is not phase:
        session.tick()


def against(foe, setup=SHORT, bot="masher", seed=1):
    return MatchSession(setup, (opponents.named(CONTENT, bot, setup, 0, seed), foe), (bot, "foe"), seed)


@cache
def fought(bot="novice", seed=1):
    return finish(against(opponents.named(CONTENT, "adaptive", SETUP, 1, seed), SETUP, bot, seed))


def play_round(session):
    run_until(session, Phase.FIGHT)
    run_until(session, Phase.FINISH)


def counted(*exchanges, gap=110):
    """Each exchange is a pair of scripts, played from a fresh start."""
    counter = StatsCounter()
    for first, second in exchanges:
        fight = new_fight(SOLA, SOLA, RULES, gap=gap * PIXEL)
        for buttons in zip_longest(parse(first + " wait*70"), parse(second, -1), fillvalue=0):
            counter.watch(fight, step(fight, buttons))
    return counter.stats
