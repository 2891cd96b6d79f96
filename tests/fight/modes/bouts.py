"""Matches for the tests: played by bots, or from input scripts."""

from functools import cache
from itertools import zip_longest

from game.fight import corners
from game.fight.bout import Bout
from game.fight.match import Phase, Setup
from game.fight.roster import kit_named
from game.fight.rules.state import PIXEL, new_fight
from game.fight.rules.step import step
from game.fight.script import parse
from game.fight.tally import Scorer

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
    return Bout(setup, (corners.named(bot, setup, 0, seed), foe), (bot, "foe"), seed)


@cache
def fought(bot="novice", seed=1):
    return finish(against(corners.named("adaptive", SETUP, 1, seed), SETUP, bot, seed))


def play_round(bout):
    run_until(bout, Phase.FIGHT)
    run_until(bout, Phase.FINISH)


def tallied(*exchanges, gap=110):
    """Each exchange is a pair of scripts, played from a fresh start."""
    scorer = Scorer()
    for first, second in exchanges:
        fight = new_fight(SOLA, SOLA, gap=gap * PIXEL)
        for buttons in zip_longest(parse(first + " wait*70"), parse(second, -1), fillvalue=0):
            scorer.watch(fight, step(fight, buttons))
    return scorer.tallies
