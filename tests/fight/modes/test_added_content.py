"""A fighter and a bot are added from another folder, with no code."""

import pytest

from game.content import Content
from game.fight.modes import opponents
from game.fight.modes.ladders import Arcade
from game.fight.modes.session import MatchSession
from game.fight.replay import MatchPlayback
from game.fight.roster import roster
from game.fight.rules.match import Setup
from game.saves import throwaway_saves, write_replay
from tests.fight.modes.sessions import SOLA, finish
from tests.fight.shipped import CONTENT, ROSTER, RULES


def add_copy(folder, shipped, name, *changes):
    text = CONTENT.find(shipped).read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def content(tmp_path):
    changes = ('"sola"', '"vega"'), ('"Sola"', '"Vega"'), ("order = 1", "order = 9"), ("= 270", "= 999")
    add_copy(tmp_path, "fighters/sola.toml", "fighters/vega.toml", *changes)
    (tmp_path / "bots.toml").write_text(
        "[jabber]\nreaction_frames = 15\npause_frames = 0\nnear = {fast_punch = 1}\nfar = {approach = 1}"
    )
    return Content((tmp_path,))


def test_the_fighter_joins_the_roster_and_the_ladder(content):
    assert list(roster(content)) == [*ROSTER, "vega"]
    assert any(foe.key == "vega" for seed in range(9) for foe in Arcade(content, SOLA, seed).foes)
    assert Arcade(content, roster(content)["vega"], 1).setup.title.startswith("Vega")


def test_it_is_played_by_a_bot_and_by_the_learner_and_its_replay_needs_no_folder(content, tmp_path):
    vega = roster(content)["vega"]
    setup = Setup((vega, vega), "bullring", RULES, 1)
    with throwaway_saves() as saves:
        sides = (
            opponents.named(content, "jabber", setup, 0, 1),
            opponents.Rival(content, saves.profile, setup, "even", 1),
        )
        session = finish(MatchSession(setup, sides, ("", ""), 1))
    assert session.stats[0].moves["stand_fast_punch"].damage >= 999 and session.stats[1].damage
    write_replay(tmp_path / "vega.replay", session.replay.header(), session.replay)
    assert MatchPlayback.of_file(tmp_path / "vega.replay").ending.rounds == session.match.rounds
