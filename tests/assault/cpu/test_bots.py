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
