import pytest

from game.assault.cpu.bots import make_bot
from game.assault.cpu.bots.skilled import SKILLS
from game.assault.rules.step import start, step
from tests.assault.shipped import (
    parse,
)


@pytest.mark.parametrize("name", SKILLS)
def test_a_bot_answers_nothing_sooner_than_a_person_could(name):
    mission, bot = start(parse("....\n.PE.\n....")), make_bot(name)
    while not (controls := bot.act(mission)).buttons:
        step(mission, controls, {})
    assert 12 <= SKILLS[name].reaction_frames <= mission.frame < 60


def tiles_visited(name, frames=600):
    """The one enemy is walled in, so the bot is left to its trick."""
    mission, bot = start(parse("......XE\n.PXX..XX\n........\n........")), make_bot(name)
    visited = [mission.player.tile]
    for _ in range(frames):
        step(mission, bot.act(mission), {})
        if mission.player.tile != visited[-1]:
            visited.append(mission.player.tile)
    return visited


def test_the_circler_goes_round_and_round_a_pillar():
    visited = tiles_visited("circle")
    assert len(set(visited)) == 10
    assert visited[-10:] == visited[-20:-10]


def test_the_shuttler_goes_to_and_fro():
    assert tiles_visited("shuttle").count((1, 1)) >= 5


def test_the_dasher_dashes_on_every_cool_down():
    assert len(tiles_visited("dash")) == 1 + 4
