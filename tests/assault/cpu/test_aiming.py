from dataclasses import replace
from math import inf
from random import Random

import pytest

from game.assault.cpu.aiming import Aimer
from game.assault.cpu.bots import make_bot
from game.assault.cpu.habits import Habits
from game.assault.cpu.restraint import leaves_a_way_out
from game.assault.cpu.squad_controller import SquadController
from game.assault.cpu.weights import SquadWeights
from game.assault.rules.enemy_attacks import attack_at_tile
from game.assault.rules.events import AttackLanded, AttackMarked
from game.assault.rules.inputs import Button
from game.assault.rules.step import start, step
from tests.assault.rules.scene import Scene
from tests.assault.shipped import CONTENT, load_level, new_session, parse

WEIGHTS = SquadWeights(CONTENT)
BEST = WEIGHTS.tactics(1)


def strikes(drawing, tactics=BEST, greedy=False, seed=0):
    mission = Scene(drawing).mission
    return Aimer(mission, Habits(mission), seed).strikes(tactics, greedy)


def test_two_do_not_spend_their_blows_on_one_tile_unless_each_plans_alone():
    drawing = "....... ..EPE.. ......."
    assert len(strikes(drawing, replace(BEST, crossfire_trust=1, target_worth=1))) == 1
    assert len(strikes(drawing, greedy=True)) == 2


def test_a_blow_is_held_for_crossfire_only_while_a_squadmate_is_near():
    assert not strikes("E..EP.. .......", replace(BEST, least_chance=0.3))
    assert strikes("...EP.. .......", replace(BEST, least_chance=0.3))


def test_a_held_blow_comes_in_the_end_even_in_a_corridor():
    session = new_session(parse("EEEP"), rank=1, locked=True, budget_ms=inf)
    assert any(isinstance(event, AttackMarked) for _ in range(180) for event in session.step())


def test_a_weak_squad_strikes_singly_and_without_crossfire():
    (strike,) = strikes("....... ..EPE.. .......", WEIGHTS.tactics(13), greedy=True)
    assert not strike.crossfire


@pytest.mark.parametrize(("rank", "careless", "punished"), [(10, 1, True), (10, 0, False), (13, 1, False)])
def test_ignoring_the_marks_draws_crossfire_from_all_but_the_weakest(rank, careless, punished):
    mission = Scene("....... ..EPE.. .......").mission
    mission.frame = 120
    aimer = Aimer(mission, Habits(mission), 0)
    aimer.rationing.carelessness.share = careless
    ordered = aimer.strikes(WEIGHTS.tactics(rank), greedy=False)
    assert ordered
    assert any(strike.crossfire for strike in ordered) == punished


@pytest.mark.parametrize(("bot", "careless"), [("still", 1), ("shuttle", 1), ("regular", 0)])
def test_the_squad_tells_who_ignores_the_marks(bot, careless):
    session = new_session(load_level("lines-of-fire"), bot=bot, health=99, budget_ms=inf, explain=False)
    for _ in range(1200):
        session.step()
    assert round(session.squad.aimer.rationing.carelessness.share) == careless


def test_a_plain_shot_takes_the_place_of_crossfire_that_would_leave_no_way_out():
    mission = Scene("......... G...P...G .........").mission
    assert all(strike.crossfire for strike in Aimer(mission, Habits(mission), 0).strikes(BEST, False))
    mission.player.dash_at = 999
    ordered = Aimer(mission, Habits(mission), 0).strikes(BEST, greedy=False)
    assert ordered and not any(strike.crossfire for strike in ordered)


def test_the_aim_at_a_player_who_must_dodge_is_drawn_from_a_mixture():
    def guess(seed):
        mission = Scene("..... .EP.. ...E.").mission
        mission.attacks.append(attack_at_tile(mission, mission.enemies[0], mission.player.tile, False))
        mission.enemies[0].attack_at = 99
        tactics = replace(BEST, crossfires_per_minute=0, least_chance=0.1, guessing=1, target_worth=1)
        (strike,) = Aimer(mission, Habits(mission), seed).strikes(tactics, greedy=False)
        return strike.aim

    aims = [guess(seed) for seed in range(40)]
    assert set(aims) == {(3, 1), (2, 2)}
    assert 10 <= aims.count((3, 1)) <= 30


def test_no_attack_is_ordered_that_leaves_no_way_out():
    mission = Scene("G..XX ....P").mission
    attack = attack_at_tile(mission, mission.enemies[0], mission.player.tile, False)
    mission.player.dash_at = 999
    assert not leaves_a_way_out(mission, [attack])
    assert not Aimer(mission, Habits(mission), 0).strikes(BEST, greedy=False)
    mission.player.dash_at = 0
    assert Aimer(mission, Habits(mission), 0).strikes(BEST, greedy=False)


def test_habits_forecast_the_turns_of_a_player_who_circles():
    mission, bot = start(parse("......XE\n.PXX..XX\n........\n........")), make_bot("circle")
    habits, forecasts, tiles = Habits(mission), [], []
    for _ in range(700):
        habits.observe()
        if mission.frame % 2 == 0:
            forecasts.append(next(iter(habits.forecast().likeliest(40))))
            tiles.append(mission.player.tile)
        step(mission, bot.act(mission), {})
    assert forecasts[200:-20] == tiles[220:] != tiles[200:-20]


def test_foresight_aims_better_at_a_player_who_circles():
    def share_landed(foresight):
        weights = SquadWeights(CONTENT, {"foresight": foresight})
        level = parse("........\n.P~~~~..\n..~~~~..\n........\n~~~~~~~~\n..G.~~~~")
        session = new_session(level, rank=1, locked=True, budget_ms=inf, health=999, weights=weights)
        bot, landed = make_bot("circle"), []
        for _ in range(2400):
            session.mission.player.fire_at = 10**6
            landed += [e.hit for e in session.step(bot.act(session.mission)) if isinstance(e, AttackLanded)]
        return sum(landed) / len(landed)

    assert share_landed(1) > 1.5 * share_landed(0)


@pytest.mark.parametrize("rank", [1, 10])
def test_the_squad_never_reads_buttons_or_the_aim(rank):
    mission, bot, chance = start(load_level("lines-of-fire"), 99), make_bot("regular"), Random(0)
    scrambled = mission.copy()
    squads = [SquadController(each, WEIGHTS, rank, 0, inf, float) for each in (mission, scrambled)]
    struck = 0
    for _ in range(1500):
        for name in type(mission).__slots__:
            setattr(scrambled, name, getattr(mission, name))
        noise = Button(chance.randrange(512))
        scrambled.player = replace(
            mission.player,
            held=noise,
            newest=noise,
            buffered={noise: 10**6},
            target=chance.randrange(9),
            chosen=3,
            facing=(1, 1),
        )
        answers = []
        for squad in squads:
            ordered = squad.strikes(rank, greedy=False)
            answers.append((squad.plan(ordered) if mission.turn_frame == 0 else squad.think() or {}, ordered))
        assert answers[0] == answers[1]
        struck += len(answers[0][1])
        step(mission, bot.act(mission), *answers[0])
    assert struck
