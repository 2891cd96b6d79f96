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

SOLA, TORO = kit_named("sola"), kit_named("toro")
SETUP = Setup((SOLA, TORO), "bullring")
SHORT = Setup((SOLA, TORO), "bullring", life=(1500, 1500))


def finish(bout):
    while not bout.over:
        bout.tick()
    return bout


def run_until(bout, phase):
    while bout.match.phase is not phase:
        bout.tick()


def against(foe, setup=SHORT, bot="masher", seed=1):
    return MatchSession(setup, (opponents.named(bot, setup, 0, seed), foe), (bot, "foe"), seed)


@cache
def fought(bot="novice", seed=1):
    return finish(against(opponents.named("adaptive", SETUP, 1, seed), SETUP, bot, seed))


def play_round(bout):
    run_until(bout, Phase.FIGHT)
    run_until(bout, Phase.FINISH)


def tallied(*exchanges, gap=110):
    """Each exchange is a pair of scripts, played from a fresh start."""
    scorer = StatsCounter()
    for first, second in exchanges:
        fight = new_fight(SOLA, SOLA, gap=gap * PIXEL)
        for buttons in zip_longest(parse(first + " wait*70"), parse(second, -1), fillvalue=0):
            scorer.watch(fight, step(fight, buttons))
    return scorer.tallies
