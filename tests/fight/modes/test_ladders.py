from itertools import pairwise

import pytest

from game.fight.modes import opponents
from game.fight.modes.ladders import Arcade, Survival, ladder_config, score, stories, story
from game.fight.rules.state import FULL_LIFE, LIFE_POINT
from game.fight.view.arena import stage_names
from tests.fight.modes.sessions import SHORT, SOLA, against, finish
from tests.fight.shipped import CONTENT, ROSTER


@pytest.fixture(scope="module")
def won():
    return finish(against(opponents.named(CONTENT, "idle", SHORT, 1, 1), bot="expert"))


@pytest.fixture(scope="module")
def lost():
    return finish(against(opponents.named(CONTENT, "expert", SHORT, 1, 1), bot="idle"))


@pytest.mark.parametrize("kit", ROSTER.values(), ids=ROSTER)
def test_every_ladder_meets_everyone_once_and_ends_with_the_rival(kit):
    foes = [foe.key for foe in Arcade(CONTENT, kit, 1).foes]
    assert sorted(foes) == sorted(ROSTER)
    assert foes[-1] == stories(CONTENT)[kit.key].rival
    assert story(CONTENT, kit).home in stage_names(CONTENT)


def test_the_final_is_longer_starts_on_full_mana_and_scores_double(won):
    arcade = Arcade(CONTENT, SOLA, 1)
    usual = arcade.setup
    arcade.rung = len(arcade.foes) - 1
    final = arcade.setup
    assert (usual.rounds_to_win, final.rounds_to_win) == (2, 3)
    assert [fighter.mana for fighter in final.new_round().fighters] == [usual.rules.full_mana] * 2
    arcade.settle(won)
    assert arcade.cleared and arcade.score == 2 * sum(score(CONTENT, won).values())


def test_the_bands_only_get_stronger():
    assert all(
        later[0] < earlier[0] and later[1] < earlier[1]
        for earlier, later in pairwise(ladder_config(CONTENT).bands)
    )


def test_only_a_win_climbs_or_scores_and_a_continue_costs_half(won, lost):
    arcade = Arcade(CONTENT, SOLA, 1)
    arcade.settle(won)
    arcade.settle(lost)
    points = sum(score(CONTENT, won).values())
    assert (arcade.rung, arcade.score) == (1, points) and points > 0
    arcade.use_continue()
    assert (arcade.continues, arcade.score) == (ladder_config(CONTENT).continues - 1, points // 2)


def test_survival_carries_life_over_and_ends_at_the_first_loss(won, lost):
    survival = Survival(CONTENT, SOLA, 1)
    weakest = survival.band
    survival.settle(won)
    healed = won.match.rounds[-1].life[0] + ladder_config(CONTENT).survival_healing * LIFE_POINT
    assert survival.setup.life == (healed, FULL_LIFE)
    assert survival.band < weakest
    survival.settle(lost)
    assert (survival.wins, survival.life) == (1, 0)
