"""The shipped fighter, in short seeded series. `evenodds bench fighter` measures the same at length."""

from dataclasses import replace
from statistics import fmean, pstdev

import pytest

from ai.fighter import Aftermath, Window
from ai.fighter import choices as c
from ai.fighter.adaptive import NEAR_TIE, STAND_OFF_FRAMES
from ai.fighter.plausible import RecentChoices, objections
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.bots.button_loop import ButtonLoop
from game.fight.cpu.difficulty import controller_for
from game.fight.cpu.players import adaptive_fighter, make_player
from game.fight.rules import buttons as b
from game.fight.rules.state import new_fight
from game.lab.bench.fighter.behaviour import FighterBehaviour
from game.lab.spar import series
from tests.fight.shipped import CONTENT, ROSTER, RULES

SOLA = ROSTER["sola"]


def leads(agent, opponent, fights, watch=None, kit=SOLA):
    agent = make_player(CONTENT, agent, kit, 1) if isinstance(agent, str) else agent
    opponent = make_player(CONTENT, opponent, kit, 2) if isinstance(opponent, str) else opponent
    return [played.lead for played in series((agent, opponent), (kit, kit), RULES, fights, watch)]


@pytest.mark.parametrize("fighter", ROSTER)
@pytest.mark.parametrize(("adapting", "bias", "spread"), [("close", 6, 11), ("fair", 10, 19)])
def test_it_keeps_rounds_close_and_fights_believably(fighter, adapting, bias, spread):
    conduct = FighterBehaviour()
    agent = make_player(CONTENT, "adaptive", ROSTER[fighter], 1, adapting=adapting)
    results = leads(agent, "state-machine", 20, conduct, ROSTER[fighter])[3:]
    assert abs(fmean(results)) < bias
    assert pstdev(results) < spread
    assert any(conduct.supers)
    assert conduct.hopeless < 0.02 * conduct.moves.total()
    assert conduct.longest_lull < 5 * 60


def test_its_range_runs_from_beating_the_expert_to_losing_to_the_novice():
    assert min(leads("best", "expert", 5)) > 0
    assert max(leads("rank:13", "novice", 5)) < 0


def test_rank_1_mixes_near_ties_and_nothing_far_worse():
    agent, decisions = make_player(CONTENT, "best", SOLA, 1), {}
    leads(agent, "regular", 3, lambda fight, events: decisions.update({id(agent.decision): agent.decision}))
    given_up = [d.options[0][1] - d.options[d.place][1] for d in decisions.values() if d]
    assert 0 < fmean(given_up) < NEAR_TIE
    assert max(given_up) < 10 * NEAR_TIE


def test_however_long_it_has_held_back_it_may_block_as_it_gets_up():
    fight = new_fight(SOLA, SOLA, RULES)
    controller = BotController(make_player(CONTENT, "best", SOLA), fight, 0)
    controller.look()
    seen = replace(controller.observe(Window.GROUND), frame=1000)
    assert objections(seen, 1.5, RecentChoices())[c.BLOCK] == "held back long enough"
    assert objections(replace(seen, aftermath=Aftermath.GOT_UP), 1.5, RecentChoices())[c.BLOCK] == ""


def test_after_a_stand_off_it_gives_no_ground_unless_it_is_ahead():
    def objection(my_life):
        fight, agent = new_fight(SOLA, SOLA, RULES), make_player(CONTENT, "best", SOLA, 1)
        fight.p1.life, fight.p2.life = my_life, 5000
        controller = BotController(agent, fight, 0)
        controller.look()
        for frame in (0, STAND_OFF_FRAMES + 1):
            agent.act(replace(controller.observe(Window.GROUND), frame=frame, aftermath=Aftermath.BLOCKED))
        return agent.decision.objections[c.RETREAT]

    assert objection(4000) == objection(5000) == "held back long enough"
    assert objection(6000) == ""


@pytest.mark.parametrize("trick", ["tap-and-super", "two-kicks"])
def test_kicking_and_finishing_with_a_super_seldom_steals_a_round(trick):
    agent = make_player(CONTENT, "adaptive", SOLA, 1)
    assert fmean(lead < 0 for lead in leads(agent, trick, 30)) < 0.25
    assert agent.controller.rating > 12


def test_doing_nothing_loses_even_on_gentle():
    assert min(leads(adaptive_fighter(CONTENT, SOLA, controller_for("fair", "gentle", 12), 1), "idle", 2)) > 0


def test_the_challenge_moves_the_result():
    gentle, fierce = (
        fmean(leads(adaptive_fighter(CONTENT, SOLA, controller_for("close", name), 1), "casual", 8))
        for name in ("gentle", "fierce")
    )
    assert gentle < 0 < fierce


def test_a_decision_lists_sorted_options_and_accounts_for_every_choice():
    agent, decisions = make_player(CONTENT, "adaptive", SOLA, 1), []
    leads(agent, "regular", 1, lambda fight, events: decisions.append(agent.decision))
    for decision in filter(None, decisions):
        values = [value for _, value in decision.options]
        assert values == sorted(values, reverse=True)
        assert len(decision.options) + len(decision.ruled_out) == len(decision.objections)
    on_the_ground = {*c.ATTACKS, *c.FOOTWORK, c.PARRY}
    assert any(decision.objections.keys() == on_the_ground for decision in filter(None, decisions))


@pytest.mark.parametrize("fighter", ROSTER)
def test_rank_1_beats_the_table_fighter(fighter):
    assert sum(lead > 0 for lead in leads("best", "table", 10, kit=ROSTER[fighter])) >= 8


@pytest.mark.parametrize("period", [60, 82, 83])
def test_a_sweep_by_the_clock_does_not_beat_rank_1(period):
    assert min(leads("best", ButtonLoop(((b.DOWN | b.STRONG_KICK, 1), (b.DOWN, period - 1))), 3)) > 0


def test_what_it_learns_in_play_is_its_own_and_spares_the_shipped_network():
    agent, other = (make_player(CONTENT, "adaptive", SOLA, 1) for _ in range(2))
    shipped = agent.network.to_bytes()
    leads(agent, "expert", 1)
    assert agent.player.corrections.rows and not other.player.corrections.rows
    assert other.network.to_bytes() == shipped


def test_a_correction_changes_what_it_prefers():
    class Everywhere(dict):
        def get(self, situation, default):
            return {c.CHOICES.index(c.LOW_PUNCH): 50.0}

    def share_taken(rows):
        agent, decisions = make_player(CONTENT, "best", SOLA, 1), []
        agent.player.corrections.rows = rows
        leads(agent, "novice", 1, lambda fight, events: decisions.append(agent.decision))
        offered = [one for one in decisions if one and c.LOW_PUNCH in dict(one.options)]
        return fmean(one.choice is c.LOW_PUNCH for one in offered)

    assert share_taken(Everywhere()) == 1 and share_taken({}) < 0.5
