from functools import partial
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from ai.fighter import Window
from ai.fighter import choices as c
from ai.fighter.ghost import GhostPlayer, policy_from_bytes
from ai.fighter.ghost.examples import column
from ai.fighter.ghost.inputs import CARRY_ON, INDEX, PATIENCE_FRAMES, STARTED
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.bots.catalogue import repeater
from game.fight.cpu.headless_round import play_round
from game.fight.cpu.players import make_player
from game.fight.ghosts.demonstrations import demonstrations
from game.fight.ghosts.description import habit_words
from game.fight.ghosts.learning import examples_in, learn_ghost
from game.fight.rules.events import Kind
from game.lab.bench.ghosts.likeness import LullCounter
from game.lab.ghosts.rounds import play
from game.lab.ghosts.stand_in import Planted, StandIn
from tests.fight.ghosts.made import MIRROR, a_ghost, ghost_of, scripted
from tests.fight.modes.sessions import SOLA, TORO
from tests.fight.shipped import CONTENT, RULES


def against(name, bot, rounds=1, setup=MIRROR, seat=BotController):
    foe = make_player(CONTENT, name, SOLA, 1)
    return play(setup, (partial(seat, bot), partial(BotController, foe)), rounds)


def started(replay, side=0):
    (shown,) = demonstrations(replay, side)
    return [(seen.window, choice.label) for seen, choice in shown if choice in STARTED]


@pytest.mark.parametrize(
    ("script", "label"),
    [
        ("down*3 down+forward*3 forward*2 forward+fast_punch*4", "Fireball"),
        ("forward*3 down*3 down+forward+strong_punch*3", "Special"),
        ("down+strong_kick wait " * 4, "Sweep"),
        ("forward*4 wait*3 forward*4", "Dash in"),
        ("back*4 wait*3 back*4", "Dash back"),
        ("up up+forward*5", "Jump in"),
    ],
)
def test_motions_and_mashing_count_as_the_one_move_that_came_out_on_either_side(script, label):
    assert started(scripted(script, gap=600)) == [(Window.GROUND, label)]
    assert started(scripted("wait*30", script, gap=600), side=1) == [(Window.GROUND, label)]


def test_a_press_in_the_hit_stop_is_a_chain_and_an_early_one_belongs_to_getting_up():
    assert started(scripted("fast_punch wait*8 strong_punch"))[1] == (Window.CHAIN, "Strong punch")
    rising = scripted("wait*88 " + "throw wait " * 6, "wait*2 down+strong_kick")
    assert started(rising) == [(Window.GET_UP, "Throw")]


@pytest.mark.parametrize(("script", "early"), [("wait*15 up*60", True), ("wait*75", False)])
def test_a_ghost_gets_up_early_if_its_player_does(script, early):
    examples, _ = examples_in(scripted(script, "wait*2 down+strong_kick"), 0)
    (lying,) = examples[column(examples, "window") == Window.DOWN]
    assert lying["option"] == INDEX[c.RISE_EARLY if early else CARRY_ON]
    ghost, events = learn_ghost(CONTENT, "Ana", "sola", np.repeat(lying, 20), 1), []
    players = ghost.player(1), make_player(CONTENT, "repeat:sweep", SOLA, 1)
    play_round(players, (SOLA, SOLA), replace(RULES, round_frames=1500), lambda _, new: events.extend(new))
    falls, rises = (sum(e.kind is kind and not e.side for e in events) for kind in (Kind.FALL, Kind.RISE))
    assert falls >= 2 and (rises > falls / 2) == early


def test_holding_down_and_back_is_a_low_block():
    (shown,) = demonstrations(scripted("down+back*5 down*5", gap=600), 0)
    assert [choice.label for _, choice in shown[:10:5]] == ["Block low", "Crouch"]


@pytest.mark.parametrize(
    ("habit", "key"), [("sweep", "crouch_strong_kick"), ("fast_punch", "stand_fast_punch")]
)
def test_a_ghost_favours_its_players_move_and_its_card_says_so(habit, key):
    ghost = ghost_of(against("novice", repeater(CONTENT, habit, Random(1)), 2).replay)
    moves = against("novice", ghost.player(1)).moves
    assert moves[key] > 0.7 * moves.total()
    assert habit_words(ghost.habits[0], SOLA) == ("Up close", SOLA.moves[key].name)


def test_a_habit_planted_in_untidy_buttons_survives():
    def throws(rate):
        planted = Planted("stand_strong_punch", "throw", "stand_strong_kick", rate)
        seat = partial(StandIn, rng=Random(1), planted=planted)
        ghost = ghost_of(against("repeat:sweep", make_player(CONTENT, "idle", SOLA), seat=seat).replay)
        return against("repeat:sweep", ghost.player(1)).moves["throw"]

    assert throws(1.0) >= throws(0.0) + 5


@pytest.mark.parametrize("script", ["down+block*1500", "fast_punch wait*20 " * 70])
def test_a_ghost_whose_ways_lead_nowhere_breaks_the_stalemate(script):
    ghost = ghost_of(scripted(script, gap=600))
    setup = replace(MIRROR, rules=replace(RULES, round_frames=1500, starting_gap=60_000))
    assert against("idle", ghost.player(1), setup=setup).leads[0] > 0


def test_a_ghost_that_would_only_wait_begins_a_move_when_its_patience_ends():
    policy, lulls = policy_from_bytes(a_ghost().weights), LullCounter()
    policy.personal[0, [INDEX[c.WAIT], INDEX[CARRY_ON]]] = 50
    players = GhostPlayer(policy, 1), make_player(CONTENT, "idle", SOLA)
    play_round(players, (SOLA, SOLA), replace(RULES, round_frames=400), lulls.watch)
    assert lulls.still == pytest.approx(PATIENCE_FRAMES, abs=3)


def test_a_ghost_plays_on_with_other_frame_data():
    setup = replace(MIRROR, kits=(TORO, SOLA), rules=replace(RULES, gravity=120))
    assert against("idle", a_ghost().player(1), setup=setup).leads == [100]
