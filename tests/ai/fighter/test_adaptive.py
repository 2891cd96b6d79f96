"""The shipped fighter, in short seeded series. `evenodds bench fighter` measures the same at length."""

from dataclasses import replace
from statistics import fmean, pstdev

import pytest

from ai.fighter import Aftermath, Window
from ai.fighter import choices as c
from ai.fighter.adaptive import NEAR_TIE
from ai.fighter.plausible import Habits, objections
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.players import CHALLENGE_MARGINS, adaptive_fighter, make_player
from game.fight.rules.state import new_fight
from game.lab.bench.fighter.behaviour import FighterBehaviour
from game.lab.spar import series
from tests.fight.shipped import CONTENT, ROSTER, RULES

SOLA = ROSTER["sola"]


def leads(agent, opponent, fights, watch=None, kit=SOLA):
    agent = make_player(CONTENT, agent, kit, 1) if isinstance(agent, str) else agent
    return [
        played.lead
        for played in series(
            (agent, make_player(CONTENT, opponent, kit, 2)), (kit, kit), RULES, fights, watch
        )
    ]


@pytest.mark.parametrize("fighter", ROSTER)
def test_it_keeps_rounds_close_and_fights_believably(fighter):
    conduct = FighterBehaviour()
    results = leads("adaptive", "state-machine", 12, conduct, ROSTER[fighter])
    assert abs(fmean(results)) < 6
    assert pstdev(results) < 11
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
    assert objections(seen, 1.5, Habits())[c.BLOCK] == "held back long enough"
    assert objections(replace(seen, aftermath=Aftermath.GOT_UP), 1.5, Habits())[c.BLOCK] == ""


def test_doing_nothing_loses_even_on_gentle():
    assert (
        min(
            leads(adaptive_fighter(CONTENT, SOLA, 1, level=13, margin=CHALLENGE_MARGINS["gentle"]), "idle", 2)
        )
        > 0
    )


def test_the_challenge_moves_the_result():
    gentle, fierce = (
        fmean(leads(adaptive_fighter(CONTENT, SOLA, 1, margin=CHALLENGE_MARGINS[name]), "casual", 8))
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
    assert max(len(decision.objections) for decision in filter(None, decisions)) == len(c.CHOICES)


def test_what_it_learns_in_play_comes_back_from_bytes_and_spares_the_shipped_table():
    shipped = adaptive_fighter(CONTENT, SOLA).learner.table.to_bytes()
    agent = adaptive_fighter(CONTENT, SOLA, 1)
    leads(agent, "expert", 1)
    again = adaptive_fighter(CONTENT, SOLA, learned=agent.learner.table.changes().to_bytes())
    assert again.learner.table.to_bytes() == agent.learner.table.to_bytes() != shipped
    assert adaptive_fighter(CONTENT, SOLA).learner.table.to_bytes() == shipped
    assert adaptive_fighter(CONTENT, SOLA, learned=b"damaged").learner.table.to_bytes() == shipped
