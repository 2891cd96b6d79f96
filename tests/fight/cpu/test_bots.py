import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight.cpu.bots.catalogue import catalogue, styles
from game.fight.cpu.bots.style import BY_HABIT, SKILLS, between, random_style
from game.fight.cpu.headless_round import play_round
from game.fight.cpu.players import make_player
from game.lab.bench.fighter.experiments import Trial, plain
from tests.fight.shipped import CONTENT, ROSTER, RULES

SOLA = ROSTER["sola"]


def winners(first, second, fights):
    bots = make_player(CONTENT, first, SOLA, 1), make_player(CONTENT, second, SOLA, 2)
    return [play_round(bots, (SOLA, SOLA), RULES).outcome.winner for _ in range(fights)]


@pytest.mark.parametrize("name", [name for name in catalogue(CONTENT) if name != "idle"])
def test_every_bot_beats_one_who_does_nothing(name):
    assert winners(name, "idle", 1) == [0]


@pytest.mark.parametrize("name", ["state-machine", "one-move", "novice"])
def test_the_expert_wins_nine_in_ten(name):
    assert winners("expert", name, 10).count(0) >= 9


@pytest.mark.parametrize("fighter", ROSTER)
@pytest.mark.parametrize("move", ["fast_kick", "strong_kick", "sweep"])
def test_no_long_kick_repeated_beats_the_expert(fighter, move):
    rounds = plain(Trial("repeat:" + move, "expert", (fighter, fighter), 5, 0))
    assert sum(played.lead > 0 for played in rounds) <= 2


def test_the_improver_drifts_towards_the_expert():
    bot = make_player(CONTENT, "improver", SOLA, 1)
    for _ in range(bot.ROUNDS):
        bot.end_round(0, 0)
    assert bot.reaction_frames == styles(CONTENT)["expert"].reaction_frames
    assert bot.style == between(styles(CONTENT)["novice"], styles(CONTENT)["expert"], 1)


@given(st.integers(0, 10**9))
def test_a_generated_style_is_repeatable_and_human(seed):
    style = random_style(seed)
    assert style == random_style(seed)
    assert style.reaction_frames >= 15
    assert set(style.near) | set(style.far) <= set(BY_HABIT)
    assert all(0 <= getattr(style, skill) <= 1 for skill in SKILLS)
