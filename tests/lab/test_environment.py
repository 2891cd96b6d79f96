import os
from random import Random
from unittest.mock import patch

import pytest

from ai.fighter import Action, Window
from game.errors import BadInput
from game.fight.cpu.headless_round import play_round
from game.fight.cpu.input_mapping import ActionMapper
from game.fight.cpu.players import make_player
from game.fight.roster import kit_named
from game.lab.features import ALL_FEATURES, FEATURES, STATE_FEATURES
from tests.fight.shipped import CONTENT, RULES

with patch.dict(os.environ):  # importing PettingZoo changes the sound driver, for every later test
    import gymnasium
    from gymnasium.utils.env_checker import check_env
    from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test, state_test

    from game.lab import environment
    from game.lab.environment import ACTIONS, ALL_ACTIONS, parallel_env

pytestmark = pytest.mark.filterwarnings("error")  # PettingZoo's tests report some faults as warnings
EITHER_WAY = pytest.mark.parametrize("opponent", [None, "adaptive"])


def everyone(env, action):
    return dict.fromkeys(env.agents, ALL_ACTIONS.index(action))


@EITHER_WAY
def test_pettingzoos_api_test(opponent):
    parallel_api_test(parallel_env(opponent, frames_per_step=8), num_cycles=1000)


@EITHER_WAY
def test_pettingzoos_seed_test(opponent):
    parallel_seed_test(lambda: parallel_env(opponent, frames_per_step=8))


def test_it_converts_to_a_turn_by_turn_environment():
    api_test(environment.env(frames_per_step=30), num_cycles=200)
    seed_test(lambda: environment.env(frames_per_step=30), num_cycles=20)


def test_pettingzoos_state_test():
    state_test(environment.env(frames_per_step=30), parallel_env(frames_per_step=30), num_cycles=20)


def test_the_state_is_not_late():
    env = parallel_env(frames_per_step=10)
    env.reset()
    rows, *_ = env.step(everyone(env, Action.JUMP))
    assert dict(zip(STATE_FEATURES, env.state(), strict=True))["player_1.height"] > 0
    assert rows["player_0"][FEATURES.index("foe.height")] == 0


def test_gymnasiums_check():
    env = gymnasium.make("game.lab.environment:EvenOdds/Fight-v0", frames_per_step=4).unwrapped
    check_env(env)
    assert env.action_masks().tolist() == env.reset()[1]["action_mask"].tolist()


def test_the_mask_allows_just_the_actions_that_press_a_button():
    rng, windows = Random(1), set()
    for seed, opponent in enumerate(("expert", "random", "repeat:throw")):
        env = parallel_env(opponent, reaction_frames=0)
        info = env.reset(seed)[1]["player_0"]
        while env.agents:
            mask, seen = dict(zip(ACTIONS, info["action_mask"], strict=True)), info["seen"]
            if info["can_act"] and (seen.window is not Window.GROUND or rng.random() < 0.1):
                windows.add(seen.window)
                for action in ACTIONS:
                    buttons = ActionMapper().press(action, seen.window, seen.possible, env.fight.p1)
                    assert bool(buttons) == mask[action] or action in (Action.STAND, Action.CROUCH)
            chosen = rng.choice([action for action in ACTIONS if mask[action]])
            info = env.step({"player_0": chosen})[4]["player_0"]
    assert windows == set(Window) - {Window.DOWN}


def test_a_bot_fights_the_same_rounds_as_in_spar():
    kits = kit_named(CONTENT, "toro"), kit_named(CONTENT, "sola")
    bots = make_player(CONTENT, "expert", kits[0], 1), make_player(CONTENT, "adaptive", kits[1], 2)
    twin = make_player(CONTENT, "expert", kits[0], 1)
    env = parallel_env("adaptive", ("toro", "sola"), reaction_frames=twin.reaction_frames, all_moves=True)
    for seed in (2, None):  # without a seed, the opponent keeps its memory
        expected, total = play_round(bots, kits, RULES), 0
        _, infos = env.reset(seed)
        while env.agents:
            info = infos["player_0"]
            action = twin.act(info["seen"]) if info["can_act"] else Action.JUMP
            _, rewards, _, _, infos = env.step(everyone(env, action))
            total += rewards["player_0"]
        assert env.fight.checksum() == expected.checksum()
        assert total == pytest.approx((expected.p1.life - expected.p2.life) / 10_000)
        assert env.opponent.controller.level == bots[1].controller.level


def test_rewards_cancel_and_the_features_say_what_was_seen():
    env, rng = parallel_env(frames_per_step=6), Random(0)
    env.reset()
    while env.agents:
        rows, rewards, _, _, infos = env.step({agent: rng.randrange(len(ACTIONS)) for agent in env.agents})
        assert rewards["player_0"] == -rewards["player_1"]
        row, seen = dict(zip(FEATURES, rows["player_1"], strict=True)), infos["player_1"]["seen"]
        assert row["me.life"] == pytest.approx(env.fight.p2.life / 10_000)
        assert row[f"foe.stance.{seen.foe.stance.name}"] == row[f"aftermath.{seen.aftermath.name}"] == 1
        assert row[f"window.{seen.window.name}"] == infos["player_1"]["can_act"]
        assert not seen.me.attack or row[f"me.attack.{seen.me.attack.name}"]
    assert env.fight.p1.life != env.fight.p2.life


def test_a_round_left_half_way_is_over_for_the_opponent_too():
    env = parallel_env("adaptive", frames_per_step=500)
    env.reset(seed=0)
    env.step(everyone(env, Action.STAND))
    env.reset()
    env.step(everyone(env, Action.STAND))
    assert len(env.opponent.ranks) == 5


def test_it_draws_the_fight():
    env = parallel_env(frames_per_step=20, render_mode="rgb_array")
    env.reset()
    first = env.render()
    env.step(everyone(env, Action.JUMP))
    assert first.shape == (720, 1280, 3)
    assert (first != env.render()).any()


@pytest.mark.parametrize(
    "options",
    [
        {"opponent": "nobody"},
        {"fighters": ("sola", "nobody")},
        {"fighters": "sola"},
        {"frames_per_step": 0},
        {"reaction_frames": -1},
        {"render_mode": "human"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(BadInput):
        parallel_env(**options)


@pytest.mark.parametrize("actions", [{}, {"player_0": -1}, {"player_0": 18}, {"player_0": 1.5}])
def test_bad_actions_are_refused(actions):
    env = parallel_env("idle")
    with pytest.raises(BadInput, match="reset"):
        env.step({"player_0": 0})
    env.reset()
    with pytest.raises(BadInput, match="0 to 17"):
        env.step(actions)


def test_an_action_is_not_mistaken_for_its_number():
    env = parallel_env("idle")
    env.reset()
    env.step({"player_0": Action.FAST_PUNCH})
    assert env.fight.p1.move.key == "stand_fast_punch"


def test_the_usual_spaces_are_18_and_81_and_the_option_adds_every_move_to_their_end():
    usual, full = (parallel_env("idle", ("chispa", "sola"), all_moves=choice) for choice in (False, True))
    assert (usual.action_space("player_0").n, usual.observation_space("player_0").shape) == (18, (81,))
    rows = [env.reset(1)[0]["player_0"] for env in (usual, full)]
    assert (rows[1][:81] == rows[0]).all() and len(rows[1]) == len(ALL_FEATURES)
    row = full.step({"player_0": ALL_ACTIONS.index(Action.PARRY)})[0]["player_0"]
    assert row[ALL_FEATURES.index("me.move.PARRY")] == 1
    with pytest.raises(BadInput, match="0 to 17"):
        usual.step({"player_0": 18})
